package nimbush.rules;

import java.util.function.Supplier;

/** A move whose result is made only when it is asked for. */
public record LazyMove(@Override Player player, @Override String name, Supplier<Position> after) implements Move {
    @Override
    public Position result() {
        return after.get();
    }
}
