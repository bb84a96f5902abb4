package nimbush.language.eval;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import nimbush.base.LimitException;
import nimbush.base.LimitException.Limit;
import nimbush.canonical.Games;
import nimbush.games.hackenbush.stalk.Column;
import nimbush.games.hackenbush.stalk.Stalk;
import nimbush.games.heap.Nim;
import nimbush.language.display.SignsText;
import nimbush.language.display.Style;
import nimbush.language.display.ValueDisplay;
import nimbush.number.ordinal.Ordinal;
import nimbush.number.surreal.Signs;
import nimbush.number.surreal.Surreal;
import nimbush.rules.Player;
import nimbush.rules.Position;
import nimbush.rules.Sum;
import nimbush.theory.Tables;
import nimbush.theory.normal.CanonicalPosition;
import nimbush.theory.normal.FormPosition;
import nimbush.value.Value;

/** The games that stand side by side when a term is played. Most terms never are, so they are made only on demand. */
record PlayableParts(int count, Supplier<List<Position>> positions) {
    private static final int MAX_CANONICAL_TEXT = 1_000_000;

    /** A larger nimber is easier to play as a heap than from a list of its options. */
    private static final Ordinal LARGEST_LISTED_STAR = Ordinal.of(16);

    static final PlayableParts TOO_MANY = new PlayableParts(Sum.MAX_PARTS + 1, () -> {
        throw Sum.tooManyParts();
    });

    static PlayableParts of(Supplier<Position> position) {
        return new PlayableParts(1, () -> List.of(position.get()));
    }

    static PlayableParts form(Function<Player, List<GameExpr>> options, Value worth) {
        return of(() -> new FormPosition(
                player -> {
                    List<Position> positions = new ArrayList<>();
                    for (GameExpr option : options.apply(player)) {
                        Sum sum = option.playable();
                        positions.add(sum.parts().size() == 1 ? sum.parts().get(0) : sum);
                    }
                    return positions;
                },
                worth));
    }

    /** The canonical form. A number that is not dyadic has none, and is played as its stalk beside the rest. */
    static PlayableParts simplest(Value value, Tables tables) {
        return new PlayableParts(1, () -> {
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
                parts.add(new CanonicalPosition(
                        rest.canonicalForm(),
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

    PlayableParts add(PlayableParts other) {
        if (count + other.count > Sum.MAX_PARTS) {
            return TOO_MANY;
        }
        return new PlayableParts(count + other.count, () -> {
            List<Position> both = new ArrayList<>(positions.get());
            both.addAll(other.positions.get());
            return both;
        });
    }

    PlayableParts negate(Tables tables) {
        return new PlayableParts(count, () -> {
            tables.budget().descend();
            List<Position> negatives = new Sum(positions.get()).negate().parts();
            tables.budget().ascend();
            return negatives;
        });
    }
}
