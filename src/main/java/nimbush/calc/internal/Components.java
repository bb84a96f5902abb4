package nimbush.calc.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import nimbush.game.Games;
import nimbush.game.Player;
import nimbush.math.LimitException;
import nimbush.math.LimitException.Limit;
import nimbush.notation.SignsText;
import nimbush.notation.Style;
import nimbush.notation.ValueDisplay;
import nimbush.ordinal.Ordinal;
import nimbush.rules.Position;
import nimbush.rules.Sum;
import nimbush.rules.Tables;
import nimbush.rules.form.Canonical;
import nimbush.rules.form.Form;
import nimbush.rules.heap.Nim;
import nimbush.rules.stalk.Column;
import nimbush.rules.stalk.Stalk;
import nimbush.surreal.Signs;
import nimbush.surreal.Surreal;
import nimbush.value.Value;

/** The games that stand side by side when a term is played. Most terms never are, so they are made only on demand. */
record Components(int count, Supplier<List<Position>> positions) {
    private static final int MAX_CANONICAL_TEXT = 1_000_000;

    /** A larger nimber is easier to play as a heap than from a list of its options. */
    private static final Ordinal LARGEST_LISTED_STAR = Ordinal.of(16);

    static final Components TOO_MANY = new Components(Sum.MAX_PARTS + 1, () -> {
        throw Sum.tooManyParts();
    });

    static Components of(Supplier<Position> position) {
        return new Components(1, () -> List.of(position.get()));
    }

    static Components form(Function<Player, List<Term>> options, Value worth) {
        return of(() -> new Form(
                player -> {
                    List<Position> positions = new ArrayList<>();
                    for (Term option : options.apply(player)) {
                        Sum sum = option.playable();
                        positions.add(sum.parts().size() == 1 ? sum.parts().get(0) : sum);
                    }
                    return positions;
                },
                worth));
    }

    /** The canonical form. A number that is not dyadic has none, and is played as its stalk beside the rest. */
    static Components simplest(Value value, Tables tables) {
        return new Components(1, () -> {
            Games games = tables.games();
            List<Position> parts = new ArrayList<>();
            Value rest = value;
            if (!value.rationalPart().flatMap(x -> x.asDyadic()).isPresent()) {
                parts.add(stalk(value.numberPart()));
                rest = rest.subtract(Value.of(games, value.numberPart()));
            }
            if (value.nimberPart().ordinal().compareTo(LARGEST_LISTED_STAR) > 0) {
                parts.add(new Nim(List.of(value.nimberPart().ordinal())));
                rest = rest.subtract(Value.of(games, value.nimberPart()));
            }
            if (parts.isEmpty() || !rest.isZero()) {
                parts.add(new Canonical(
                        Position.shortGame(rest),
                        tables,
                        game -> Style.ASCII
                                .write(ValueDisplay.of(game, games), MAX_CANONICAL_TEXT, games.budget())
                                .orElseThrow(
                                        () -> new LimitException(Limit.SIZE, "This form is too long to write out."))));
            }
            return parts;
        });
    }

    private static Stalk stalk(Surreal number) {
        Signs signs = Signs.of(number)
                .filter(SignsText::isComplete)
                .orElseThrow(() -> new LimitException(
                        Limit.SIZE, "A number is played as its stalk, so its signs must come to an end or repeat."));
        return new Stalk(new Column(signs.stretches()), List.of());
    }

    Components add(Components other) {
        if (count + other.count > Sum.MAX_PARTS) {
            return TOO_MANY;
        }
        return new Components(count + other.count, () -> {
            List<Position> both = new ArrayList<>(positions.get());
            both.addAll(other.positions.get());
            return both;
        });
    }

    Components negate(Tables tables) {
        return new Components(count, () -> {
            tables.budget().descend();
            List<Position> negatives = new Sum(positions.get()).negate().parts();
            tables.budget().ascend();
            return negatives;
        });
    }
}
