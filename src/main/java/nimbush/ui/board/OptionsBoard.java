package nimbush.ui.board;

import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import nimbush.draw.board.BoardFigure;
import nimbush.draw.board.OptionsFigure;
import nimbush.language.display.Symbol;
import nimbush.language.display.ValueDisplay;
import nimbush.rules.Move;
import nimbush.rules.Player;
import nimbush.rules.Position;
import nimbush.rules.RulesetPosition;
import nimbush.rules.Sum;
import nimbush.rules.WrittenForm;
import nimbush.theory.loopy.LoopyForm;
import nimbush.theory.normal.CanonicalPosition;
import nimbush.ui.Action;
import nimbush.ui.Command;
import nimbush.ui.MathMarkup;
import nimbush.ui.Slice;

/** The default board, which shows any position as its two lists of options. */
public record OptionsBoard(Position position, Slice slice) implements GameBoard {
    enum Change implements Command {
        TEXT
    }

    private static final int LONGEST_NAME = 22;
    private static final int LONGEST_CALL = 40;
    private static final int DEEPEST_NAME = 3;

    @Override
    public String title() {
        if (position instanceof RulesetPosition<?>) {
            // Its text begins with the name of its function.
            String text = position.text();
            return Character.toUpperCase(text.charAt(0)) + text.substring(1, Math.max(1, text.indexOf('(')));
        }
        return position instanceof CanonicalPosition value
                ? value.game().isNumber() ? "Number" : "Canonical form"
                : isOwnGame() ? "Custom game" : position.mayRepeat() ? "Loopy form" : "Form";
    }

    @Override
    public String rules() {
        return isShared()
                ? "Either player moves to any of the options."
                : "Left moves to an option on the left, and Right to one on the right.";
    }

    @Override
    public BoardFigure figure() {
        return new OptionsFigure(position, this::name, isShared());
    }

    /** Whether it is a game with rules, in which both players have the same options here. A form is drawn as it is written. */
    private boolean isShared() {
        if (position instanceof RulesetPosition<?> game) {
            return game.rules().isImpartial();
        }
        return position instanceof WrittenForm form
                && isOwnGame()
                && form.options(Player.LEFT).equals(form.options(Player.RIGHT));
    }

    private boolean isOwnGame() {
        if (position instanceof LoopyForm form) {
            // The notation's own loopy games have names too, of which only tiny(on) and its negative look like calls.
            return form.name().endsWith(")") && !form.name().endsWith("iny(on)");
        }
        return position instanceof WrittenForm form && !form.name().isEmpty();
    }

    /** A move in a game with no board is known only by its name, so that must be whole. */
    private int longestName() {
        return isOwnGame() || position instanceof RulesetPosition<?> ? LONGEST_CALL : LONGEST_NAME;
    }

    /** In as much detail as fits. */
    private String name(Position game) {
        if (game.equals(position)
                && game instanceof LoopyForm form
                && form.name().isEmpty()) {
            // Its label is that by which its options refer to it, however little of its own name there is room for.
            LoopNames loops = LoopNames.within(position);
            for (Player player : Player.values()) {
                form.options(player).stream()
                        .filter(option -> !option.equals(form))
                        .forEach(option -> name(option, DEEPEST_NAME, loops));
            }
            String label = loops.isReferredTo(form) ? LoopyForm.label(0) : "";
            return fitted(depth -> label + braces(form, depth, LoopNames.within(position)));
        }
        return fitted(depth -> name(game, depth, LoopNames.within(position)));
    }

    private String fitted(IntFunction<String> toDepth) {
        String name = "";
        for (int depth = DEEPEST_NAME; depth > 0 && (name.isEmpty() || name.length() > longestName()); depth--) {
            name = toDepth.apply(depth);
        }
        return name.length() > longestName() ? name.substring(0, longestName() - 1) + "…" : name;
    }

    private String name(Position game, int depth, LoopNames loops) {
        if (game instanceof CanonicalPosition value) {
            return MathMarkup.brief(value.game(), slice);
        } else if (game instanceof WrittenForm form && !form.name().isEmpty()) {
            return form.name().replace(",", ", ").replace('-', '−');
        } else if (game instanceof LoopyForm && loops.isOpen(game)) {
            return loops.referTo(game);
        } else if (game instanceof WrittenForm form) {
            loops.enter(form);
            String braces = braces(form, depth, loops);
            return loops.leave() + braces;
        }
        return game instanceof Sum sum
                ? names(sum.parts(), " + ", part -> name(part, depth, loops)).replace("+ −", "− ")
                : endlessNumber(game).orElseGet(game::text);
    }

    private String braces(WrittenForm form, int depth, LoopNames loops) {
        Function<Position, String> namer = option -> loops.passes(option) ? "pass" : name(option, depth - 1, loops);
        return depth == 0
                ? "{…}"
                : "{" + names(form.options(Player.LEFT), ", ", namer) + " | "
                        + names(form.options(Player.RIGHT), ", ", namer) + "}";
    }

    /** A number that is not dyadic is played as its stalk, but is better known by its own name. */
    private Optional<String> endlessNumber(Position game) {
        return game.listsEveryMove()
                ? Optional.empty()
                : slice.attempt(() -> slice.theory().value(game))
                        .filter(value -> value.isNumber() && !value.isShort())
                        .map(value ->
                                ValueDisplay.of(value).folded(LONGEST_NAME).unicode());
    }

    private String names(List<Position> games, String separator, Function<Position, String> namer) {
        List<String> names = new ArrayList<>();
        int length = 0;
        for (int i = 0; i < games.size() && length <= longestName(); i++) {
            names.add(namer.apply(games.get(i)));
            length += names.get(i).length() + separator.length();
        }
        return String.join(separator, names) + (names.size() < games.size() ? separator + "…" : "");
    }

    @Override
    public String describe(Move move) {
        return Symbol.spellOutTinies(
                position.mayRepeat() && move.result().equals(position)
                        ? "pass, staying at " + name(position)
                        : "from " + name(position) + " to " + name(move.result()));
    }

    @Override
    public List<DomContent> editor(EditorControls controls) {
        return List.of(controls.field("Game", Change.TEXT));
    }

    @Override
    public List<Command> fields() {
        return List.of(Change.TEXT);
    }

    @Override
    public String text(Command field) {
        return position.text();
    }

    @Override
    public Optional<String> changed(Action change) {
        return Optional.of(change.rest());
    }
}
