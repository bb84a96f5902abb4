package nimbush.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * The rules of a game, and no theory of it. They say what the moves are, and the theories solve them.
 *
 * <p>Rules that are {@code equals} share what has been solved, so a ruleset is an enum constant or a record.
 *
 * @param <P> a state of the game. It is immutable, and equal states are {@code equals}.
 */
public interface Ruleset<P> {
    /** Takes the moves from one state. */
    interface Moves<P> {
        /** Takes one move. Its {@link Move#name} is made on demand, since a search never asks for it. */
        void add(P result, Supplier<String> name);
    }

    /** Lists every legal move, in a fixed order. */
    void moves(P state, Player player, Moves<P> out);

    /** The same game with the players' roles exchanged. */
    P negate(P state);

    /** The expression that reads back as this state. */
    String text(P state);

    /**
     * Games whose disjunctive sum is this one, move for move. A part with no moves may be left out. Most of the speed of
     * a search comes from here.
     */
    default List<P> parts(P state) {
        return List.of(state);
    }

    /** One state for all those that are the same game, such as mirror images. Only parts are asked for their keys. */
    default P key(P state) {
        return state;
    }

    /** Whether both players always have the same moves. */
    default boolean isImpartial() {
        return false;
    }

    /** The states that the player can move to. */
    default List<P> options(P state, Player player) {
        List<P> options = new ArrayList<>();
        moves(state, player, (result, name) -> options.add(result));
        return options;
    }

    /** A state as a position, which can be added, solved and played. */
    default RulesetPosition<P> at(P state) {
        return new RulesetPosition<>(this, state);
    }
}
