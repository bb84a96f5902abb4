package nimbush.canonical;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import nimbush.base.Budget;
import nimbush.base.LimitException;
import nimbush.number.Dyadic;
import nimbush.rules.Player;

/** Each operator against its definition, with none of the shortcuts. */
class OperatorsTest {
    private final Games games = new Games(new Budget());
    private final Game up = games.of(new NumberUpStar(Dyadic.ZERO, 1, 0));

    @Provide
    Arbitrary<Form> allSmall() {
        return Form.allSmall(3);
    }

    @Provide
    Arbitrary<Form> forms() {
        return Arbitraries.oneOf(Form.hot(2), Form.allSmall(2), Form.bornBy(3));
    }

    @Provide
    Arbitrary<Form> deep() {
        return Arbitraries.oneOf(Form.hot(3), Form.bornBy(5));
    }

    @Provide
    Arbitrary<Form> small() {
        return Arbitraries.oneOf(Form.bornBy(2), Form.allSmall(0));
    }

    @Provide
    Arbitrary<Form> early() {
        return Form.bornBy(3);
    }

    private List<Game> allIncentives(Game g, Player player) {
        return games.options(g, player).stream()
                .map(option -> player == Player.LEFT ? games.subtract(option, g) : games.subtract(g, option))
                .toList();
    }

    @Property(tries = 100, seed = "1")
    void incentivesAreThoseThatNoOtherExceeds(@ForAll("forms") Form form, @ForAll Player player) {
        Game g = form.value(games);
        List<Game> all = allIncentives(g, player);
        assertEquals(
                all.stream()
                        .filter(a -> all.stream().noneMatch(b -> games.compare(a, b) == Relation.LESS))
                        .toList(),
                games.incentives(g, player));
    }

    private Game overheated(Game g, Game unit, List<Game> bonuses) {
        if (g.isInteger()) {
            int n = g.stops().left().numerator().intValueExact();
            Game sum = games.zero();
            for (int i = 0; i < Math.abs(n); i++) {
                sum = n > 0 ? games.add(sum, unit) : games.subtract(sum, unit);
            }
            return sum;
        }
        List<Game> left = new ArrayList<>();
        List<Game> right = new ArrayList<>();
        for (Game option : games.options(g, Player.LEFT)) {
            Game hot = overheated(option, unit, bonuses);
            bonuses.forEach(bonus -> left.add(games.add(hot, bonus)));
        }
        for (Game option : games.options(g, Player.RIGHT)) {
            Game hot = overheated(option, unit, bonuses);
            bonuses.forEach(bonus -> right.add(games.subtract(hot, bonus)));
        }
        return games.of(left, right);
    }

    @Property(tries = 100, seed = "2")
    void overheatingFollowsItsDefinition(@ForAll("forms") Form form, @ForAll("small") Form s, @ForAll("small") Form t) {
        Game g = form.value(games);
        assertSame(
                overheated(g, s.value(games), List.of(t.value(games))),
                games.overheating().overheat(g, s.value(games), t.value(games)));
    }

    @Property(tries = 100, seed = "3")
    void nortonsProductUsesEveryIncentive(@ForAll("forms") Form form, @ForAll("small") Form unit) {
        Game g = form.value(games);
        Game u = unit.value(games);
        List<Game> bonuses = new ArrayList<>();
        for (Player player : Player.values()) {
            bonuses.addAll(games.addToEach(allIncentives(u, player), u));
        }
        assertSame(overheated(g, u, bonuses), games.overheating().norton(g, u));
    }

    @Property(tries = 100, seed = "4")
    void multiplesOfUpAddAndWeighTheirFactor(@ForAll("early") Form first, @ForAll("early") Form second) {
        Game g = first.value(games);
        Game h = second.value(games);
        Overheating by = games.overheating();
        assertSame(games.add(by.norton(g, up), by.norton(h, up)), by.norton(games.add(g, h), up));
        assertEquals(Optional.of(g), games.atomicWeight(by.norton(g, up)));
    }

    private Game product(Game g, Game h, Map<List<Game>, Game> known) {
        Game product = known.get(List.of(g, h));
        if (product == null) {
            product = games.of(
                    Stream.concat(
                                    pairs(g, Player.LEFT, h, Player.LEFT, known),
                                    pairs(g, Player.RIGHT, h, Player.RIGHT, known))
                            .toList(),
                    Stream.concat(
                                    pairs(g, Player.LEFT, h, Player.RIGHT, known),
                                    pairs(g, Player.RIGHT, h, Player.LEFT, known))
                            .toList());
            known.put(List.of(g, h), product);
        }
        return product;
    }

    private Stream<Game> pairs(Game g, Player inG, Game h, Player inH, Map<List<Game>, Game> known) {
        return games.options(g, inG).stream()
                .flatMap(a -> games.options(h, inH).stream()
                        .map(b -> games.subtract(
                                games.add(product(a, h, known), product(g, b, known)), product(a, b, known))));
    }

    @Property(tries = 100, seed = "5")
    void conwaysProductFollowsItsFormula(@ForAll("early") Form first, @ForAll("small") Form second) {
        Game g = first.value(games);
        Game h = second.value(games);
        assertSame(product(g, h, new HashMap<>()), games.conwayProduct(g, h));
    }

    /** Only one game has both properties (Grossman and Siegel). */
    @Property(tries = 300, seed = "6")
    void aReducedFormIsCloseAndCannotBeSimplified(@ForAll("deep") Form form) {
        Game g = form.value(games);
        assertTrue(games.subtract(g, games.reduced(g)).isInfinitesimal());
        assertReduced(games.reduced(g));
    }

    private void assertReduced(Game g) {
        if (g.isNumber()) {
            return;
        }
        assertTrue(g.isHot());
        for (Player player : Player.values()) {
            for (Game option : games.options(g, player)) {
                assertReduced(option);
                for (Game rival : games.options(g, player)) {
                    assertEquals(rival.equals(option), nearlyPrefers(player, rival, option));
                }
                for (Game answer : games.options(option, player.opponent())) {
                    assertFalse(nearlyPrefers(player.opponent(), answer, g));
                }
            }
        }
    }

    private boolean nearlyPrefers(Player player, Game g, Game h) {
        return games.subtract(g, h).stops().stop(player.opponent()).signum() * player.sign() >= 0;
    }

    /** A game less its reduced form is an infinitesimal, and often not all-small. */
    @Property(tries = 150, seed = "7")
    void noWeightIsMissedOrInvented(@ForAll("forms") Form form, @ForAll @IntRange(min = -3, max = 3) int ups) {
        Game g = games.add(
                games.subtract(form.value(games), games.reduced(form.value(games))),
                games.multiply(up, BigInteger.valueOf(ups)));
        Optional<Game> weight = games.atomicWeight(g);
        weight.ifPresent(w -> assertTrue(weighs(g, w)));
        for (int halves = -8; halves <= 8; halves++) {
            Game w = games.number(Dyadic.of(halves, 1));
            assertEquals(weighs(g, w), weight.equals(Optional.of(w)));
        }
    }

    @Property(tries = 100, seed = "8")
    void aTinyChangesNoWeight(@ForAll("allSmall") Form form, @ForAll @IntRange(min = 1, max = 4) int halves) {
        Game g = form.value(games);
        Game tiny = Tiny.tiny(games.number(Dyadic.of(halves, 1)), games);
        assertEquals(games.atomicWeight(g), games.atomicWeight(games.add(g, tiny)));
    }

    private boolean weighs(Game g, Game w) {
        Game error = games.add(games.subtract(g, games.overheating().norton(w, up)), games.nimber(16));
        return games.compare(error, up) == Relation.LESS && games.compare(error, games.negate(up)) == Relation.GREATER;
    }

    @Example
    void deepGamesNeedNoDeepStack() {
        Game fine = games.number(Dyadic.of(1, 3000));
        assertSame(fine, games.overheating().norton(fine, games.number(Dyadic.ONE)));
        Game large = games.number(Dyadic.of(2_000_001, 1));
        assertSame(large, games.overheating().norton(large, games.number(Dyadic.ONE)));
        Game g = games.number(Dyadic.of(1, 200));
        assertSame(
                games.negate(games.conwayProduct(g, games.nimber(1))),
                games.conwayProduct(games.negate(g), games.nimber(1)));
    }

    @Example
    void interruptedWorkResumesToTheSameAnswer() {
        long[] now = {0};
        Budget budget = new Budget(() -> now[0] += 2_000_000);
        Games hurried = new Games(budget);
        Function<Games, Game> work = table -> {
            Game g = table.of(
                    List.of(table.nimber(3), table.of(new NumberUpStar(Dyadic.ZERO, 2, 0))),
                    List.of(table.number(Dyadic.of(-1))));
            Game product = table.conwayProduct(
                    table.of(new NumberUpStar(Dyadic.ZERO, 2, 0)), table.of(new NumberUpStar(Dyadic.ZERO, 2, 1)));
            return table.add(
                    product,
                    table.reduced(table.overheating()
                            .norton(table.multiply(g, BigInteger.valueOf(3)), table.number(Dyadic.of(3, 2)))));
        };
        Game answer = null;
        int attempts = 0;
        while (answer == null && attempts++ < 100_000) {
            budget.start(attempts);
            try {
                answer = work.apply(hurried);
            } catch (LimitException e) {
                assertEquals(LimitException.Limit.TIME, e.limit());
            }
        }
        assertTrue(attempts > 1);
        assertEquals(work.apply(games).toString(), String.valueOf(answer));
    }
}
