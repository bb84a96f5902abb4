package nimbush.value;

import java.util.Optional;
import nimbush.canonical.Games;
import nimbush.number.Dyadic;

/** Operators on short games, extended to the values whose other parts they only shift or ignore. */
public final class GameOperators {
    private GameOperators() {}

    /** The reduced canonical form. Ups and stars vanish, and a number, even 1/ω, is kept. */
    public static Value reduced(Value value) {
        Games games = value.games();
        return Value.of(games, value.numberPart()).add(Value.of(games, games.reduced(value.rest())));
    }

    /** The value cooled by t, which must be its {@link Measures#temperature}. No cooling changes an integer. */
    public static Value freeze(Value value, Dyadic t) {
        Games games = value.games();
        if (t.signum() == 0 || value.asInteger().isPresent()) {
            return value;
        }
        // Cooling keeps sums, and any positive tax takes the ups and stars to 0.
        return t.signum() < 0
                ? Value.of(games, games.thermography().cool(value.canonicalForm(), t))
                : Value.of(games, value.numberPart())
                        .add(Value.of(games, games.thermography().cool(value.rest(), t)));
    }

    /** Conway's product where it needs no forms: by an integer, of two numbers, or of two nimbers. */
    public static Optional<Value> ordinaryProduct(Value g, Value h) {
        Games games = g.games();
        if (g.asInteger().isPresent()) {
            return Optional.of(h.multiply(g.asInteger().get()));
        } else if (h.asInteger().isPresent()) {
            return Optional.of(g.multiply(h.asInteger().get()));
        } else if (g.isNumber() && h.isNumber()) {
            return Optional.of(Value.of(games, g.numberPart().multiply(h.numberPart())));
        } else if (g.asOrdinalNimber().isPresent() && h.asOrdinalNimber().isPresent()) {
            return Optional.of(Value.of(games, g.nimberPart().multiply(h.nimberPart(), games.budget())));
        }
        return Optional.empty();
    }
}
