package nimbush.widgets.play;

import static j2html.TagCreator.div;

import j2html.tags.DomContent;
import j2html.tags.specialized.DivTag;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import nimbush.games.GameList;
import nimbush.games.heap.Nim;
import nimbush.games.heap.OrdinalText;
import nimbush.language.eval.Note;
import nimbush.play.Component;
import nimbush.play.Match;
import nimbush.rules.Move;
import nimbush.ui.Action;
import nimbush.ui.NoteMarkup;
import nimbush.ui.Slice;
import nimbush.ui.State;
import nimbush.ui.Words;
import nimbush.ui.board.GameBoard;

/**
 * The games of a match side by side, and the ways to choose a move in them: a tap, the arrow keys, or a typed height.
 * Any view can use it, by carrying out {@code set} actions and passing the rest to {@link #chosen}.
 */
public record BoardRow(Match match, State state, Slice slice) {
    /** What has been typed for a move is kept under this prefix, with the stem of the move's name. */
    static final String TYPED = "_leave.";

    /**
     * How the boards are shown.
     *
     * @param offers whether the player whose turn it is may choose a move
     * @param marked the names of the moves to point out
     * @param values whether each game shows its value
     */
    public record Look(boolean offers, Set<String> marked, boolean values) {
        public static final Look STILL = new Look(false, Set.of(), false);
    }

    private List<Component> components() {
        return Component.of(match.start(), match.history());
    }

    public DomContent markup(Look look) {
        List<GameCard> cards = components().stream()
                .map(component -> new GameCard(component, state, slice))
                .toList();
        RulesLegend legend = new RulesLegend(cards);
        DivTag boards = div().withClass("boards").withData("key", "boards");
        cards.forEach(card -> boards.with(card.forPlay(match, look, legend)));
        return boards.with(legend.beneath());
    }

    /** The legal move that the action chooses, if it chooses one. Other actions on the boards change the state. */
    public Optional<Move> chosen(Action action) {
        Action rest = Action.read(action.rest());
        return switch (action.verb()) {
            case "move" -> match.move(action.rest());
            case "leave" -> typed(action.rest());
            case "field-key" -> chosen(Action.read(rest.rest()));
            case "key" ->
                components().stream()
                        .filter(component -> component.path().equals(rest.rest()))
                        .findFirst()
                        .flatMap(component -> new GameCard(component, state, slice)
                                .press(rest.verb(), figure -> figure.offer(match.turn())))
                        .flatMap(name -> match.move(rest.rest() + name));
            default -> Optional.empty();
        };
    }

    private Optional<Move> typed(String stem) {
        for (Component component : components()) {
            for (GameBoard.Prompt prompt : GameList.board(component, slice).prompts(match.turn())) {
                if (stem.equals(component.path() + prompt.stem())) {
                    String text = state.get(TYPED + stem).isBlank() ? prompt.example() : state.get(TYPED + stem);
                    Optional<Move> move = ordinals(text)
                            .flatMap(name -> match.move(stem + name))
                            .or(() -> Words.ungrouped(text).flatMap(name -> match.move(stem + name)));
                    if (move.isPresent()) {
                        state.remove(TYPED + stem, GameCard.FAULT);
                        List<Note> doubts = Words.ungrouped(text).isPresent() ? List.of() : doubts(text);
                        if (!doubts.isEmpty()) {
                            state.set(GameCard.FAULT, component.path() + " " + NoteMarkup.words(doubts));
                        }
                    } else {
                        state.set(GameCard.FAULT, component.path() + " That is not a move. " + prompt.rule());
                    }
                    return move;
                }
            }
        }
        return Optional.empty();
    }

    /** One ordinal, or two with a comma between, as the name of a move writes them. */
    private Optional<String> ordinals(String text) {
        List<String> heights = heights(text);
        return heights.size() == 1
                ? ordinal(text)
                : ordinal(heights.get(0))
                        .flatMap(first -> ordinal(heights.get(1)).map(second -> first + "," + second));
    }

    /** A height is read as the size of a heap is, so that 1 + ω means the same in a move as in a position. */
    private Optional<String> ordinal(String text) {
        return slice.evaluate(heapOf(text))
                .position()
                .flatMap(position -> position instanceof Nim nim && nim.heaps().size() == 1
                        ? Optional.of(OrdinalText.write(nim.heaps().get(0)))
                        : Optional.empty());
    }

    private static String heapOf(String size) {
        return "nim(" + size + ")";
    }

    /** The notes on a typed height, less those whose other reading is no height, as 10 + ^6 is none for 10^6. */
    private List<Note> doubts(String text) {
        List<Note> doubts = new ArrayList<>();
        for (String height : heights(text)) {
            for (Note note : slice.evaluate(heapOf(height)).answer().notes()) {
                if (note.alternative()
                        .map(other -> slice.evaluate(other).isExact())
                        .orElse(true)) {
                    doubts.add(note);
                }
            }
        }
        return doubts;
    }

    private static List<String> heights(String text) {
        int comma = text.indexOf(',');
        return comma < 0 ? List.of(text) : List.of(text.substring(0, comma), text.substring(comma + 1));
    }

    /** One of the present moves in words, with the game that it is made in where there are several. */
    public String describe(Move move) {
        List<Component> components = components();
        for (int place = 0; place < components.size(); place++) {
            if (move.name().startsWith(components.get(place).path())) {
                GameBoard kit = GameList.board(components.get(place), slice);
                boolean hasTwin = components.stream()
                                .filter(other ->
                                        GameList.board(other, slice).title().equals(kit.title()))
                                .count()
                        > 1;
                String where = kit.title() + (hasTwin ? " (game " + (place + 1) + ")" : "");
                return (components.size() > 1 ? where + ", " : "") + kit.describe(Component.local(move));
            }
        }
        return move.name();
    }
}
