package nimbush.widgets.calculator;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import nimbush.canonical.Game;
import nimbush.canonical.Games;
import nimbush.canonical.NumberUpStar;
import nimbush.canonical.Relation;
import nimbush.functions.GameFunctions;
import nimbush.functions.OperatorFunctions;
import nimbush.language.display.Display;
import nimbush.language.display.Formulas;
import nimbush.language.display.Symbol;
import nimbush.language.display.ValueDisplay;
import nimbush.language.syntax.Operator;
import nimbush.number.Dyadic;
import nimbush.number.nimber.Nimber;
import nimbush.rules.Player;
import nimbush.ui.OutcomeText;
import nimbush.value.Measures;
import nimbush.value.Value;

/** The atomic weight calculus (Siegel, <i>Combinatorial Game Theory</i>, II.7). */
record WeightSteps(Working working, String fold) {
    void of(Value value) {
        Value weight = Measures.atomicWeight(value).orElseThrow();
        Optional<Game> game = FigureSubject.form(value);
        if (game.isPresent() && !value.rest().isZero()) {
            if (game.get().isAllSmall()) {
                calculus(game.get());
            } else {
                withNumbers(game.get(), weight.canonicalForm());
            }
            return;
        }
        Games games = working.games;
        List<Display> parts = new ArrayList<>();
        List<Display> weights = new ArrayList<>();
        for (Value part : List.of(
                Value.of(games, value.rest()),
                Value.of(games, value.uptimalPart()),
                Value.of(games, value.nimberPart()))) {
            if (!part.isZero() || (value.isZero() && parts.isEmpty())) {
                parts.add(weightOf(ValueDisplay.of(part)));
                weights.add(ValueDisplay.of(Measures.atomicWeight(part).orElseThrow()));
            }
        }
        working.equate(
                "Count the ups",
                Sentence.of(
                                "Atomic weights add. Each ",
                                Display.of(Symbol.UP),
                                " weighs 1 and each ",
                                Display.of(Symbol.DOWN))
                        .and(" weighs ", Formulas.number(-1), ". Nimbers and the higher powers of up weigh nothing."),
                weightOf(ValueDisplay.of(value)),
                Formulas.sum(parts),
                Formulas.sum(weights),
                ValueDisplay.of(weight));
    }

    private static Display weightOf(Display game) {
        return Working.call(GameFunctions.ATOMIC_WEIGHT, game);
    }

    /** Weighs an all-small game that stands in for this one, with as few ups for a number as will serve. */
    private void withNumbers(Game game, Game weight) {
        int ups = 2;
        Game small;
        do {
            ups = Math.multiplyExact(ups, 2);
            small = allSmall(game, ups, new HashMap<>());
        } while (!working.games.atomicWeight(small).orElseThrow().equals(weight));
        working.add(
                "Ups for numbers",
                Sentence.of("The game is not all-small. But a number outweighs any ups, so let " + ups)
                        .and(
                                " ups stand for each positive number in it, and as many downs for each negative one. That gives ",
                                working.name(small),
                                "."));
        of(Value.of(working.games, small));
        check(game, weight);
    }

    private Game allSmall(Game game, int ups, Map<Game, Game> made) {
        Games games = working.games;
        if (game.isAllSmall()) {
            return game;
        } else if (game.asNumberUpStar().isPresent()) {
            return games.of(
                    new NumberUpStar(Dyadic.ZERO, ups * game.stops().left().signum(), 0));
        }
        Game small = made.get(game);
        if (small == null) {
            games.budget().descend();
            List<List<Game>> sides = List.of(new ArrayList<>(), new ArrayList<>());
            for (Player player : Player.values()) {
                for (Game option : games.options(game, player)) {
                    sides.get(player == Player.LEFT ? 0 : 1).add(allSmall(option, ups, made));
                }
            }
            games.budget().ascend();
            small = games.of(sides.get(0), sides.get(1));
            made.put(game, small);
        }
        return small;
    }

    private void check(Game game, Game weight) {
        Games games = working.games;
        Game up = games.of(new NumberUpStar(Dyadic.ZERO, 1, 0));
        Game error = games.subtract(game, games.overheating().norton(weight, up));
        Display star = Formulas.nimber(Nimber.of(Math.max(
                games.add(error, up).remoteStar(), games.subtract(error, up).remoteStar())));
        Display multiple = Working.call(OperatorFunctions.NORTON, working.name(weight), working.name(up));
        Display rest =
                Formulas.chain(List.of(working.name(game), multiple, star), List.of(Operator.MINUS, Operator.PLUS));
        working.add(
                "The check",
                Sentence.of(
                        "Take that many ups from the game itself, and add a remote star. What is left lies between down and up, so the weight is right."),
                Sentence.of(Formulas.chain(
                        List.of(Display.of(Symbol.DOWN), rest, Display.of(Symbol.UP)),
                        List.of(Operator.LESS, Operator.LESS))));
    }

    private void calculus(Game game) {
        Games games = working.games;
        List<List<Display>> written = List.of(new ArrayList<>(), new ArrayList<>());
        List<List<Game>> sides = List.of(new ArrayList<>(), new ArrayList<>());
        for (Player player : Player.values()) {
            int side = player == Player.LEFT ? 0 : 1;
            for (Game option : games.options(game, player)) {
                Game weight = games.atomicWeight(option).orElseThrow();
                String path = fold + "w" + side + "." + sides.get(side).size();
                working.add(
                        sides.get(side).isEmpty() ? OutcomeText.name(player) + "'s options" : "",
                        Sentence.equation(weightOf(working.name(option)), working.name(weight))
                                .and("."),
                        "Why",
                        path,
                        () -> new WeightSteps(working, path).of(Value.of(games, option)));
                written.get(side)
                        .add(Formulas.join(
                                working.name(weight), side == 0 ? Operator.MINUS : Operator.PLUS, Formulas.number(2)));
                sides.get(side).add(games.add(weight, games.number(Dyadic.of(-2 * player.sign()))));
            }
        }
        Game trial = games.of(sides.get(0), sides.get(1));
        working.equate(
                "The rule",
                Sentence.of(
                        "Take 2 from the weights of ",
                        Player.LEFT,
                        "'s options, and add 2 to those of ",
                        Player.RIGHT,
                        "'s."),
                new Sentence.Form(written.get(0), written.get(1)),
                working.form(sides.get(0), sides.get(1)),
                working.name(trial));
        Sentence words = Sentence.of("That is not an integer, so it is the weight.");
        if (trial.asNumber().filter(Dyadic::isInteger).isPresent()) {
            Relation remote = games.compareWithRemoteStar(game);
            working.add(
                    "A remote star",
                    Sentence.of("That is an integer, so compare the game with a nimber larger than any inside it."),
                    Sentence.of(Formulas.join(
                            working.name(game),
                            Operator.relating(remote),
                            Formulas.nimber(Nimber.of(game.remoteStar())))));
            words = switch (remote) {
                case GREATER ->
                    Sentence.of(
                            "It is greater, so take the greatest integer that is less than or confused with everything after the bar.");
                case LESS ->
                    Sentence.of(
                            "It is less, so take the least integer that is greater than or confused with everything before the bar.");
                case CONFUSED, EQUAL -> Sentence.of("It is neither greater nor less, so the weight is 0.");
            };
        }
        working.equate(
                "The weight",
                words,
                weightOf(working.name(game)),
                working.name(games.atomicWeight(game).orElseThrow()));
    }
}
