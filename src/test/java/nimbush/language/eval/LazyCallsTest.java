package nimbush.language.eval;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import nimbush.games.GameList;
import nimbush.rules.Player;
import nimbush.rules.Position;
import nimbush.rules.WrittenForm;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A loopy function that is too large to evaluate has the moves that it would have if it were small. */
class LazyCallsTest {
    private static final int SMALL = 500;
    private static final int LARGE = 2 * LazyCalls.MOST_EAGER;

    private static Position start(String rule, int modulus) {
        Workspace workspace = new Workspace(GameList.LIBRARY);
        workspace.begin(60_000);
        return workspace
                .readVariant(rule.replace("M", "" + modulus) + "; f(1)")
                .orElseThrow()
                .playable()
                .parts()
                .get(0);
    }

    /** The names of the options, and of theirs, to a depth at which no argument reaches the smaller modulus. */
    private static String tree(Position position, int depth) {
        if (!position.mayRepeat()) {
            return position.text();
        }
        WrittenForm form = (WrittenForm) position;
        StringBuilder tree = new StringBuilder(form.name());
        for (Player player : depth == 0 ? new Player[0] : Player.values()) {
            tree.append(form.options(player).stream()
                    .map(option -> tree(option, depth - 1))
                    .toList());
        }
        return tree.toString();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "f(n) = {f((n + 1) mod M) | f(2n mod M), 0 if n == 3}",
                "f(n) = {f((n + k) mod M) for k in 1..3 if k != n | 2, f((n + 2^2) mod M)}",
                "f(n) = {f((n + j + k) mod M) for j in [0, 2] for k in 1..j + 1, 0 if n mod 4 == 0}",
                "f(n) = if n mod 3 == 0 then {f((n + 1) mod M) | } else {f((n + 1) mod M) | if n < 4 then 1 else f(n)}",
                "f(n) = {f((n + 1) mod M), * if n == 2 | 1/2, f(n), -1}",
                "f(n) = {f((n + 1) mod M) | pass if n == 2}",
                "f(n) = {f((n + 1) mod M) | f((n + 2) mod M)}; f(2) := {f(3) | 7}",
                "f(n) = {f((n + 1) mod M) | f((n + 2) mod M)}; f(n) := {f(n + 1) | 7} if n == 3",
                "f(n) = {f((n + 1) mod M) | g(n)}; g(n) = {f(n) | 0}"
            })
    void theOptionsAreThoseOfTheRule(String rule) {
        Position small = start(rule, SMALL);
        Position large = start(rule, LARGE);

        assertNotEquals(small.getClass(), large.getClass());
        assertEquals(tree(small, 3), tree(large, 3));
        assertEquals(tree(small.negate(), 2), tree(large.negate(), 2));
    }
}
