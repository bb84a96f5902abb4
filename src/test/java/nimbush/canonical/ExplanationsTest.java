package nimbush.canonical;

import static nimbush.rules.Player.LEFT;
import static nimbush.rules.Player.RIGHT;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import nimbush.base.Budget;
import nimbush.canonical.Census.Place;
import nimbush.canonical.Difference.Exchange;
import nimbush.canonical.Simplification.Dominated;
import nimbush.canonical.Simplification.Reversed;
import nimbush.canonical.Simplification.Step;
import nimbush.canonical.UnsimplifiedForm.Operand;
import nimbush.canonical.UnsimplifiedForm.Option;
import nimbush.rules.Player;

class ExplanationsTest {
    private final Games games = new Games(new Budget());

    @Provide
    Arbitrary<Form> forms() {
        return Arbitraries.oneOf(Form.bornBy(3), Form.allSmall(2), Form.hot(2));
    }

    @Property(tries = 200)
    void everyStepIsJustifiedAndKeepsTheValue(@ForAll("forms") Form g, @ForAll("forms") Form h) {
        Game sum = games.add(g.value(games), h.value(games));
        Simplification working =
                UnsimplifiedForm.ofSum(g.value(games), h.value(games), games).simplification(games);
        assertSame(sum, working.value());
        int count = working.steps().size();
        for (int i = 0; i < count; i++) {
            Step step = working.steps().get(i);
            Player player = step.player();
            if (step instanceof Dominated dominated) {
                assertTrue(working.sideAfter(i + 1, player).contains(dominated.better()));
                assertFalse(played(step.option(), dominated.better()).winsStarting(player));
            } else if (step instanceof Reversed reversed) {
                assertTrue(games.options(step.option(), player.opponent()).contains(reversed.reply()));
                assertTrue(games.options(reversed.reply(), player).containsAll(reversed.replacements()));
                assertFalse(played(reversed.reply(), sum).winsStarting(player));
            }
            Form after = new Form(forms(working.sideAfter(i + 1, LEFT)), forms(working.sideAfter(i + 1, RIGHT)));
            assertEquals(Outcome.P, Form.outcomeOfSum(after, Form.of(games.negate(sum), games)));
        }
        if (!sum.isNumber()) {
            for (Player player : Player.values()) {
                assertEquals(
                        games.options(sum, player),
                        working.sideAfter(count, player).stream()
                                .sorted(Game::listingOrder)
                                .toList());
            }
        }
    }

    @Example
    void upIsReachedByBypassingStar() {
        Game zero = games.zero();
        Game star = games.nimber(1);
        assertEquals(
                List.of(new Dominated(LEFT, zero, zero), new Reversed(LEFT, star, zero, List.of())),
                games.simplification(List.of(zero, star, zero), List.of(star)).steps());
    }

    @Property(tries = 200)
    void eachOptionOfADefinitionNamesItsSource(@ForAll("forms") Form first, @ForAll("forms") Form second) {
        Game g = first.value(games);
        Game h = second.value(games);
        OrdinalSum base = new OrdinalSum(games, g);
        for (Option option : UnsimplifiedForm.ofSum(g, h, games).left()) {
            assertSame(games.add(option.source(), option.operand() == Operand.FIRST ? h : g), option.value());
        }
        UnsimplifiedForm colon = UnsimplifiedForm.ofOrdinalSum(base, h, games);
        for (Option option : colon.right()) {
            assertSame(
                    option.operand() == Operand.FIRST ? option.source() : base.under(option.source()), option.value());
        }
        assertSame(base.under(h), colon.simplification(games).value());
        assertSame(
                games.negate(g),
                UnsimplifiedForm.ofNegative(g, games).simplification(games).value());
    }

    @Property(tries = 200)
    void aMoveHasAWinningReplyExactlyWhenItLoses(
            @ForAll("forms") Form g, @ForAll("forms") Form h, @ForAll Player player) {
        Difference difference = new Difference(g.value(games), h.value(games));
        List<Exchange> exchanges = difference.exchanges(player, games);
        boolean wins = Form.outcomeOfSum(g, h.negate()).winsStarting(player);
        assertEquals(wins, difference.winningMove(player, games).isPresent());
        assertEquals(
                wins, exchanges.stream().anyMatch(exchange -> exchange.reply().isEmpty()));
        for (Exchange exchange : exchanges) {
            Difference last = exchange.reply().orElse(exchange.move()).result();
            assertFalse(
                    played(last.g(), last.h()).winsStarting(exchange.reply().isEmpty() ? player.opponent() : player));
        }
    }

    @Example
    void theFirstDaysHoldTheKnownCounts() {
        Census census = new Census(games);
        assertEquals(
                List.of(1, 4, 22, 1474),
                IntStream.rangeClosed(0, 3)
                        .mapToObj(day -> census.bornBy(day).size())
                        .toList());
        assertEquals(67, census.bornBy(3).stream().filter(Game::isAllSmall).count());
    }

    @Example
    void theDiagramOfDayTwoJoinsValuesWithNothingBetween() {
        Census census = new Census(games);
        List<Place> places = census.diagram(2);
        assertEquals(22, places.size());
        for (Place upper : places) {
            for (Place lower : places) {
                boolean covers = played(upper.game(), lower.game()) == Outcome.L
                        && census.bornBy(2).stream()
                                .noneMatch(between -> games.compare(upper.game(), between) == Relation.GREATER
                                        && games.compare(between, lower.game()) == Relation.GREATER);
                assertEquals(covers, upper.covers().contains(lower.game()));
                assertTrue(!covers || upper.rank() == lower.rank() + 1);
            }
        }
    }

    private Outcome played(Game g, Game h) {
        return Form.outcomeOfSum(Form.of(g, games), Form.of(games.negate(h), games));
    }

    private List<Form> forms(List<Game> values) {
        return values.stream().map(value -> Form.of(value, games)).toList();
    }
}
