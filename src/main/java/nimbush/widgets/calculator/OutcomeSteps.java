package nimbush.widgets.calculator;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import nimbush.canonical.Difference;
import nimbush.canonical.Game;
import nimbush.canonical.Relation;
import nimbush.language.display.Formulas;
import nimbush.language.display.NumberDisplay;
import nimbush.language.display.ValueDisplay;
import nimbush.language.eval.GameExpr;
import nimbush.language.eval.Trace;
import nimbush.language.syntax.Operator;
import nimbush.number.surreal.Surreal;
import nimbush.rules.Player;
import nimbush.ui.OutcomeText;
import nimbush.value.Value;
import nimbush.value.ValueDescription;

/** Who wins a game, shown by letting each player start. */
record OutcomeSteps(Working working, String fold) {
    /** Where no definition leads to an expression's value in a few steps, what can be shown is its form and who wins it. */
    static void byPlay(Working working, Trace trace, String fold) {
        Optional<Value> value = trace.value();
        if (value.isEmpty()) {
            working.add("No steps", Sentence.of("This answer is not about one game, so it has no working."));
        } else if (FigureSubject.isLate(value.get())) {
            working.numbers().value(value.get());
        } else {
            new OutcomeSteps(working, fold + "p").of(value.get());
        }
    }

    /** A game that has a form of its own is played in that form. */
    void of(GameExpr term) {
        Value value = term.value();
        Optional<List<Game>> left = working.options(term, Player.LEFT);
        Optional<List<Game>> right = working.options(term, Player.RIGHT);
        if (value.isLong()) {
            new LongSteps(working, fold).outcome(value);
        } else if (FigureSubject.isLate(value)) {
            working.numbers().sign(value);
        } else if (left.isPresent() && right.isPresent()) {
            working.equate(
                    "The moves",
                    Sentence.of(Player.LEFT, " may move to a game before the bar, and ", Player.RIGHT)
                            .and(" to one after it. Each goes by its value. Whoever cannot move loses."),
                    working.form(left.get(), right.get()));
            play(left.get(), right.get());
        } else {
            ofParts(value);
        }
        together(value);
    }

    /** For a value that stands for its canonical form. */
    void of(Value value) {
        Optional<Game> game = FigureSubject.form(value);
        if (value.isLong()) {
            new LongSteps(working, fold).outcome(value);
        } else if (FigureSubject.isLate(value)) {
            working.numbers().sign(value);
        } else if (game.isEmpty()) {
            ofParts(value);
        } else {
            if (!value.isNumber() && value.rest().isZero() && value.numberPart().signum() != 0) {
                ofParts(value);
            }
            working.equate(
                    "Canonical form",
                    Sentence.of("The simplest game of this value has these moves. Whoever cannot move loses."),
                    working.name(game.get()),
                    working.form(game.get()));
            play(working.games.options(game.get(), Player.LEFT), working.games.options(game.get(), Player.RIGHT));
        }
        together(value);
    }

    private void together(Value value) {
        working.add(
                "Who wins",
                Sentence.of(ValueDescription.winner(value.outcome())),
                value.isZero()
                        ? Sentence.of()
                        : Sentence.of(Formulas.join(
                                ValueDisplay.of(value),
                                Operator.relating(Relation.of(value.outcome())),
                                Formulas.number(0))));
    }

    /** What decides without any play. */
    void ofParts(Value value) {
        Surreal left = value.stop(Player.LEFT);
        Surreal right = value.stop(Player.RIGHT);
        if (value.asOrdinalNimber().isPresent()) {
            working.add(
                    "A heap",
                    Sentence.of(
                            value.isZero()
                                    ? "It plays as an empty heap does, so whoever starts loses."
                                    : "It plays as one heap of Nim does. Whoever starts takes it all, and leaves no move."));
        } else if (left.signum() != 0 && left.isEqualTo(right)) {
            working.add(
                    "The number decides",
                    Sentence.of("Apart from ", NumberDisplay.of(left), " there are only infinitesimals. However many")
                            .and(" they are, a number outweighs them, and this one is ")
                            .and(left.signum() > 0 ? "positive." : "negative."));
        } else if (left.signum() != 0 && right.signum() != 0) {
            working.add(
                    "The stops",
                    Sentence.of("Best play reaches ", NumberDisplay.of(left), " if ", Player.LEFT, " starts, and ")
                            .and(NumberDisplay.of(right), " if ", Player.RIGHT, " does. Their signs decide it."));
        } else {
            working.add(
                    "By definition",
                    Sentence.of(Player.LEFT, " wins by starting unless the game is at most 0, and ", Player.RIGHT)
                            .and(" unless it is at least 0. Its form is too large to play out here."));
        }
    }

    private void play(List<Game> left, List<Game> right) {
        start(Player.LEFT, left);
        if (!left.isEmpty()
                && left.stream().allMatch(Game::isNimber)
                && new HashSet<>(left).equals(new HashSet<>(right))) {
            working.add("Right starts", Sentence.of("Both players have the same moves, so it goes the same way."));
        } else {
            start(Player.RIGHT, right);
        }
    }

    void start(Player player, List<Game> options) {
        String title = OutcomeText.name(player) + " starts";
        String path = fold + OutcomeText.side(player);
        Player other = player.opponent();
        Game zero = working.games.zero();
        ComparisonSteps proof = new ComparisonSteps(working, new Difference(zero, zero), fold);
        Optional<Game> best = Optional.empty();
        for (Game option : options) {
            if (!option.outcome().winsStarting(other)
                    && (best.isEmpty() || working.games.prefers(player, option, best.get()))) {
                best = Optional.of(option);
            }
        }
        if (best.isPresent()) {
            Sentence words = Sentence.of(player, " wins by moving to ", working.name(best.get()), ".");
            if (!working.games.options(best.get(), other).isEmpty()) {
                words.and(" That leaves ", other, " only losing moves.");
            }
            proof.lost(title, words, new Difference(best.get(), zero), other, path);
            return;
        }
        if (options.isEmpty()) {
            working.add(title, Sentence.of(player, " has no move, and loses."));
        }
        for (int i = 0; i < options.size() && !working.isFull(); i++) {
            Difference reply = new Difference(options.get(i), zero)
                    .winningMove(other, working.games)
                    .orElseThrow()
                    .result();
            Sentence words = (i == 0 ? Sentence.of(player, " loses. ") : Sentence.of())
                    .and("If ", player, " moves to ", working.name(options.get(i)), ", ", other)
                    .and(" answers with ", working.name(reply.g()), ".");
            proof.lost(i == 0 ? title : "", words, reply, player, path + "." + i);
        }
    }
}
