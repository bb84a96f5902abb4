package nimbush.rules;

import java.util.function.Supplier;

/** A move that is judged by the position it leaves, which is all that most rulesets need. */
public record LazyMove(@Override Player player, @Override String name, Supplier<Position> after) implements Move {
    @Override
    public Position result() {
        return after.get();
    }
}
