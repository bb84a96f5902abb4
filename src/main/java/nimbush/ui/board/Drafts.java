package nimbush.ui.board;

import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import nimbush.ui.Arguments;
import nimbush.ui.Command;
import nimbush.ui.Key;
import nimbush.ui.MutableState;
import nimbush.ui.State;

/**
 * What the reader has typed in the editor's fields. A field's key is its game's place, a dot and its verb. It shows the
 * reader's own spelling for as long as the game has the text that it had after that typing, which is the draft's basis.
 */
public record Drafts(State state) {
    /** The family of keys that the fields set. */
    public static final Key<String> TEXT = Key.text("_draft.");

    private static final Key<String> BASIS = Key.text("_basis.");
    private static final Key<String> REMARK = Key.text("_remark.");
    private static final Key<String> WAITING = Key.text("_waiting.");
    private static final List<Key<String>> FAMILIES = List.of(TEXT, BASIS, REMARK, WAITING);

    public static int place(String key) {
        return new Arguments(key.replace('.', ' ')).number(0);
    }

    public static String key(int place, Command field) {
        return place + "." + field.verb();
    }

    /** The field of this board that a key names. */
    public static Optional<Command> field(String key, GameBoard board) {
        return board.fields().stream()
                .filter(field -> key.equals(key(place(key), field)))
                .findFirst();
    }

    /** The draft in a field whose game now has this text. */
    public Optional<String> over(String key, String basis) {
        return state.has(TEXT.at(key)) && state.is(BASIS.at(key), basis)
                ? Optional.of(state.get(TEXT.at(key)))
                : Optional.empty();
    }

    /** Keeps typed text, with a remark on why it is not used, or what was passed over in it. */
    public static void keep(MutableState state, String key, String text, String basis, String remark) {
        state.set(TEXT.at(key), text);
        state.set(BASIS.at(key), basis);
        state.assign(REMARK.at(key), remark);
        state.remove(WAITING.at(key));
    }

    /** Marks a draft that is sound, but would take its own field away if it were used while the reader types. */
    public static void hold(MutableState state, String key) {
        state.set(WAITING.at(key), "");
    }

    public boolean isHeld(String key) {
        return state.has(WAITING.at(key));
    }

    /** The keys of the drafts that are held. */
    public List<String> held() {
        return state.suffixes(WAITING);
    }

    String remark(String key) {
        return state.get(REMARK.at(key));
    }

    public static void drop(MutableState state, String key) {
        FAMILIES.forEach(family -> state.remove(family.at(key)));
    }

    /** Keeps each draft with its game as the games change places. A negative place drops it. */
    public static void move(MutableState state, IntUnaryOperator places) {
        State before = new State(state.asMap());
        for (Key<String> family : FAMILIES) {
            state.removeAll(family);
            for (String key : before.suffixes(family)) {
                int place = places.applyAsInt(place(key));
                if (place >= 0) {
                    state.set(family.at(place + "." + key.substring(key.indexOf('.') + 1)), before.get(family.at(key)));
                }
            }
        }
    }
}
