package nimbush.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** A position that is a state of a {@link Ruleset}. */
public record RulesetPosition<P>(Ruleset<P> rules, P state) implements Position {
    private record Listed<P>(
            @Override RulesetPosition<P> result, @Override Player player, Supplier<String> naming) implements Move {
        @Override
        public String name() {
            return naming.get();
        }
    }

    /** The state, if these are its rules. */
    @SuppressWarnings("unchecked")
    public <Q> Optional<Q> stateOf(Ruleset<Q> wanted) {
        return rules.equals(wanted) ? Optional.of((Q) state) : Optional.empty();
    }

    @Override
    public List<Move> moves(Player player) {
        List<Move> moves = new ArrayList<>();
        rules.moves(state, player, (result, name) -> moves.add(new Listed<>(rules.at(result), player, name)));
        return moves;
    }

    @Override
    public RulesetPosition<P> negate() {
        return rules.at(rules.negate(state));
    }

    @Override
    public String text() {
        return rules.text(state);
    }

    @Override
    public RulesetPosition<P> byRules() {
        return this;
    }
}
