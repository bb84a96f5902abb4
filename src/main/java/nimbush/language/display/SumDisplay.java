package nimbush.language.display;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import nimbush.canonical.Game;
import nimbush.canonical.Games;
import nimbush.canonical.Tiny;
import nimbush.canonical.Uptimal;
import nimbush.number.Rational;
import nimbush.rules.Player;
import nimbush.value.Value;

/** A sum by the names of its terms, with like terms gathered, such as ±1 + ↑ or 2·⧾₁ + ⧿₂. */
public final class SumDisplay {
    /** So many copies of a value. The count may be negative. */
    public record Multiple(BigInteger count, Value value) {}

    private final Games games;

    /** Each ±x is its own negative, so two of them cancel. */
    private final List<Game> switches = new ArrayList<>();

    /** For each threat, the tinies less the minies, in the order that they were met. */
    private final Map<Game, BigInteger> tinies = new LinkedHashMap<>();

    /** The numbers, uptimals and nimbers. */
    private Value plain;

    private SumDisplay(Games games) {
        this.games = games;
        this.plain = Value.of(games, Rational.ZERO);
    }

    /**
     * Nothing if the total has a name of its own, or if a term has none: then the canonical form is the answer. So it is
     * for a number plus a switch, which books write as {5|2}.
     */
    public static Optional<Display> of(Value total, List<Multiple> terms) {
        SumDisplay sum = new SumDisplay(total.games());
        for (Multiple term : terms) {
            if (!sum.add(term.count, term.value)) {
                return Optional.empty();
            }
        }
        boolean shiftsSwitch =
                !sum.switches.isEmpty() && !sum.plain.rationalPart().equals(Optional.of(Rational.ZERO));
        return terms.isEmpty() || shiftsSwitch || sum.hasPlainName(total.rest())
                ? Optional.empty()
                : Optional.of(sum.display());
    }

    /** 3·⧾₁ is the tiny of 1 + ⧿₁, which is a name but a worse one. */
    private boolean hasPlainName(Game game) {
        return Tiny.recognise(game, games)
                .map(tiny -> tiny.threat().isNumber())
                .orElseGet(() -> ValueDisplay.hasName(game, games));
    }

    /** Returns whether the value has a name. */
    private boolean add(BigInteger count, Value value) {
        Game rest = value.rest();
        if (!ValueDisplay.hasName(rest, games)) {
            return false;
        }
        Value own = Value.of(games, value.numberPart())
                .add(Value.of(games, value.uptimalPart()))
                .add(Value.of(games, value.nimberPart()));
        Optional<Uptimal> uptimal = games.uptimals().partOf(rest);
        Optional<Tiny> tiny = Tiny.recognise(rest, games);
        if (uptimal.isPresent()) {
            own = own.add(Value.of(games, rest.stops().left(), uptimal.get()));
        } else if (tiny.isPresent()) {
            own = own.add(Value.of(games, tiny.get().number()));
            tinies.merge(
                    tiny.get().threat(),
                    tiny.get().favoured() == Player.LEFT ? count : count.negate(),
                    BigInteger::add);
        } else if (count.testBit(0) && !switches.remove(rest)) {
            switches.add(rest);
        }
        plain = plain.add(own.multiply(count));
        return true;
    }

    private Display display() {
        List<Display> terms = new ArrayList<>();
        for (Game game : switches) {
            terms.add(ValueDisplay.of(game, games));
        }
        terms.addAll(ValueDisplay.termsBesideRest(plain));
        tinies.forEach((threat, count) -> {
            Display one =
                    Formulas.indexed(count.signum() > 0 ? Symbol.TINY : Symbol.MINY, ValueDisplay.of(threat, games));
            if (count.signum() != 0) {
                terms.add(
                        count.abs().equals(BigInteger.ONE)
                                ? one
                                : Formulas.multiple(Formulas.number(count.abs()), one));
            }
        });
        return ValueDisplay.sum(terms);
    }
}
