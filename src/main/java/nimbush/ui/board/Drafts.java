package nimbush.ui.board;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import nimbush.ui.Action;
import nimbush.ui.State;

/**
 * What the reader has typed in the editor's fields. A field's key is its game's place, a dot and its verb. It shows the
 * reader's own spelling for as long as the game has the text that it had after that typing, which is the draft's basis.
 */
public record Drafts(State state) {
    /** The prefix of a field's {@code set} action. */
    public static final String TEXT = "_draft.";

    private static final String BASIS = "_basis.";
    private static final String REMARK = "_remark.";
    private static final String WAITING = "_waiting.";
    private static final List<String> PREFIXES = List.of(TEXT, BASIS, REMARK, WAITING);

    public static int place(String key) {
        return new Action("", key.replace('.', ' ')).number(0);
    }

    public static String verb(String key) {
        return key.substring(key.indexOf('.') + 1);
    }

    /** The draft in a field whose game now has this text. */
    public Optional<String> over(String key, String basis) {
        return state.has(TEXT + key) && state.is(BASIS + key, basis)
                ? Optional.of(state.get(TEXT + key))
                : Optional.empty();
    }

    /** Keeps typed text, with a remark on why it is not used, or what was passed over in it. */
    public void keep(String key, String text, String basis, String remark) {
        state.set(TEXT + key, text);
        state.set(BASIS + key, basis);
        state.assign(REMARK + key, remark);
        state.remove(WAITING + key);
    }

    /** Marks a draft that is sound, but would take its own field away if it were used while the reader types. */
    public void hold(String key) {
        state.set(WAITING + key, "");
    }

    public boolean isHeld(String key) {
        return state.has(WAITING + key);
    }

    /** The keys of the drafts that are held. */
    public List<String> held() {
        return state.asMap().keySet().stream()
                .filter(name -> name.startsWith(WAITING))
                .map(name -> name.substring(WAITING.length()))
                .toList();
    }

    String remark(String key) {
        return state.get(REMARK + key);
    }

    public void drop(String key) {
        PREFIXES.forEach(prefix -> state.remove(prefix + key));
    }

    /** Keeps each draft with its game as the games change places. A negative place drops it. */
    public void move(IntUnaryOperator places) {
        Map<String, String> moved = new TreeMap<>();
        for (String name : List.copyOf(state.asMap().keySet())) {
            for (String prefix : PREFIXES) {
                if (name.startsWith(prefix)) {
                    String key = name.substring(prefix.length());
                    int place = places.applyAsInt(place(key));
                    if (place >= 0) {
                        moved.put(prefix + place + "." + verb(key), state.get(name));
                    }
                    state.remove(name);
                }
            }
        }
        moved.forEach(state::set);
    }
}
