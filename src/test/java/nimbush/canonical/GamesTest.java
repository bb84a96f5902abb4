package nimbush.canonical;

import static nimbush.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.math.BigInteger;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.From;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import nimbush.base.Budget;
import nimbush.base.LimitException;
import nimbush.base.LimitException.Limit;
import nimbush.number.Dyadic;
import nimbush.rules.Player;

class GamesTest {
    private final Games games = new Games(new Budget());

    @Provide
    Arbitrary<Form> forms() {
        return Form.bornBy(4);
    }

    @Property
    void orderIsTheOutcomeOfTheDifference(@ForAll("forms") Form g, @ForAll("forms") Form h) {
        Outcome played = Form.outcomeOfSum(g, h.negate());
        assertEquals(Relation.of(played), games.compare(g.value(games), h.value(games)));
        assertEquals(played == Outcome.P, g.value(games).equals(h.value(games)));
    }

    @Property
    void outcomeIsWhoWins(@ForAll("forms") Form g) {
        assertEquals(Form.outcomeOfSum(g), g.value(games).outcome());
    }

    @Property(tries = 400)
    void aSumLessItsPartsIsZero(@ForAll("forms") Form g, @ForAll("forms") Form h) {
        Form sum = Form.of(games.add(g.value(games), h.value(games)), games);
        assertEquals(Outcome.P, Form.outcomeOfSum(sum, g.negate(), h.negate()));
    }

    @Property
    void negationSwapsThePlayers(@ForAll("forms") Form g) {
        assertSame(g.negate().value(games), games.negate(g.value(games)));
    }

    @Property(tries = 400)
    void ordinalSumFollowsItsDefinition(@ForAll("forms") Form g, @ForAll("forms") Form h) {
        OrdinalSum sum = new OrdinalSum(
                games,
                g.left.stream().map(option -> option.value(games)).toList(),
                g.right.stream().map(option -> option.value(games)).toList());
        assertSame(g.colon(h).value(games), sum.under(h.value(games)));
    }

    @Property
    void aNumberUpStarIsRecognisedFromItsOptions(
            @ForAll @IntRange(min = -9, max = 9) int quarters,
            @ForAll @IntRange(min = -4, max = 4) int ups,
            @ForAll @IntRange(max = 5) int star) {
        Game g = games.of(new NumberUpStar(Dyadic.of(quarters, 2), ups, star));
        assertSame(g, games.of(games.options(g, Player.LEFT), games.options(g, Player.RIGHT)));
        assertEquals(Form.outcomeOfSum(Form.of(g, games)), g.outcome());
        assertEquals(Form.of(g, games).height(), games.birthday(g).intValueExact());
    }

    @Property(tries = 300)
    void theBirthdayIsTheHeightOfTheCanonicalForm(@ForAll("forms") Form g) {
        Game value = g.value(games);
        assertEquals(Form.of(value, games).height(), games.birthday(value).intValueExact());
    }

    @Property(tries = 100)
    void aMultipleIsARepeatedSum(@ForAll("forms") Form g, @ForAll @IntRange(max = 5) int n) {
        Game value = g.value(games);
        Game sum = games.zero();
        for (int i = 0; i < n; i++) {
            sum = games.add(sum, value);
        }
        assertSame(sum, games.multiply(value, BigInteger.valueOf(n)));
        assertSame(games.negate(sum), games.multiply(value, BigInteger.valueOf(-n)));
    }

    @Property(tries = 60)
    void aLargeNumberUpStarAddsAsItsHalvesDo(
            @ForAll("hot") Form form,
            @ForAll @IntRange(min = -1, max = 1) int sign,
            @ForAll @IntRange(max = 3) int star) {
        Game g = form.value(games);
        Game first = games.of(new NumberUpStar(Dyadic.ZERO, 17 * sign, star + 1));
        Game second = games.of(new NumberUpStar(Dyadic.ONE, 17 * sign, sign == 0 ? 32 : 0));
        assertSame(games.add(games.add(g, first), second), games.add(g, games.add(first, second)));
    }

    @Example
    void nobodyMovesInAHugeInfinitesimalBesideASwitch() {
        Game one = games.number(Dyadic.ONE);
        Game hot = games.of(List.of(one), List.of(games.zero()));
        for (Game huge : List.of(games.nimber(1_000_000), games.of(new NumberUpStar(Dyadic.ZERO, 100_000, 0)))) {
            assertSame(games.of(List.of(games.add(one, huge)), List.of(huge)), games.add(hot, huge));
        }
    }

    @Property(tries = 200)
    void theMexRuleAgreesWithTheGeneralMethod(
            @ForAll @Size(max = 6) List<@IntRange(max = 4) Integer> leftStars,
            @ForAll @Size(max = 6) List<@IntRange(max = 4) Integer> rightStars) {
        List<Game> left = leftStars.stream().map(games::nimber).toList();
        List<Game> right = rightStars.stream().map(games::nimber).toList();
        assertSame(games.simplification(left, right).value(), games.of(left, right));
    }

    @Example
    void workOnVeryLongNumbersReadsTheClockAtOnce() {
        Game fine = games.number(Dyadic.of(1, Budget.MAX_BITS));
        Game one = games.number(Dyadic.ONE);
        games.budget().start(0);
        assertRefused(Limit.TIME, "time", () -> games.isAtMost(fine, one));
        assertRefused(Limit.TIME, "time", () -> games.add(fine, fine));
    }

    @Example
    void aHugeMultipleIsExactOrRefused() {
        Game hot = games.of(List.of(games.number(Dyadic.of(2))), List.of(games.zero()));
        BigInteger huge = BigInteger.ONE.shiftLeft(100_000);
        assertSame(games.add(hot, games.number(Dyadic.of(huge))), games.multiply(hot, huge.add(BigInteger.ONE)));
        Game up = games.of(new NumberUpStar(Dyadic.ZERO, 1, 0));
        assertRefused(Limit.SIZE, "1,000,000,000 ups", () -> games.multiply(up, huge));
    }

    @Property(tries = 300)
    void stopsTellHowAGameComparesWithNumbers(
            @ForAll("forms") Form g, @ForAll @IntRange(min = -5, max = 5) int halves) {
        Dyadic x = Dyadic.of(halves, 1);
        assertEquals(
                Form.outcomeOfSum(g, Form.of(games.number(x.negate()), games)),
                g.value(games).stops().compareWith(x).outcome());
    }

    @Property(tries = 200)
    void optionsAreListedAlikeWhateverCameBefore(@ForAll("forms") Form g, @ForAll("forms") Form h) {
        Games fresh = new Games(new Budget());
        assertEquals(
                fresh.add(h.value(fresh), g.value(fresh)).toString(),
                games.add(g.value(games), h.value(games)).toString());
    }

    @Property(tries = 200)
    void orderSurvivesAShiftByAHugeOrFineNumber(
            @ForAll("forms") Form first,
            @ForAll("forms") Form second,
            @ForAll @IntRange(min = -40, max = 40) int places) {
        Game x = games.number(Dyadic.of(1, places));
        Game g = first.value(games);
        Game h = second.value(games);
        assertEquals(games.compare(g, h), games.compare(games.add(g, x), games.add(h, x)));
        assertSame(games.add(games.subtract(g, h), x), games.subtract(games.add(g, x), h));
    }

    @Property(tries = 25)
    void interruptedWorkResumesToTheSameResult(@ForAll @Size(4) List<@From("hot") Form> parts) {
        int[] millis = {0};
        Budget budget = new Budget(() -> millis[0]++ * 1_000_000L);
        Games sliced = new Games(budget);
        String result = "";
        for (int attempt = 0; result.isEmpty(); attempt++) {
            budget.start(1 + attempt / 20);
            try {
                result = everythingAbout(parts, sliced);
            } catch (LimitException e) {
                assertEquals(Limit.TIME, e.limit());
            }
        }
        assertEquals(everythingAbout(parts, games), result);
    }

    @Provide
    Arbitrary<Form> hot() {
        return Form.hot(2);
    }

    private static String everythingAbout(List<Form> parts, Games games) {
        Game sum = games.zero();
        for (Form part : parts) {
            sum = games.subtract(part.value(games), sum);
        }
        Thermography thermography = games.thermography();
        Game flower = new OrdinalSum(games, games.nimber(1)).under(parts.get(0).value(games));
        return List.of(
                        games.birthday(sum),
                        thermography.of(sum).corners(Player.LEFT),
                        thermography.heat(thermography.cool(sum, Dyadic.ONE), games.nimber(1)),
                        games.atomicWeight(games.multiply(flower, BigInteger.TWO)),
                        games.uptimals().partOf(flower))
                .toString();
    }

    @Example
    void aTallOrdinalSumNeedsNoStackAndATallerOneIsRefused() {
        OrdinalSum star = new OrdinalSum(games, games.nimber(1));
        Game tall = star.under(games.number(Dyadic.of(5000)));
        assertSame(games.negate(tall), star.under(games.number(Dyadic.of(-5000))));
        assertRefused(Limit.SIZE, "born after day 131,072", () -> star.under(games.number(Dyadic.of(1_000_000_000))));
    }

    @Example
    void aValueTooDeepForTheStackIsRefused() {
        Game manyUps = games.of(new NumberUpStar(Dyadic.ZERO, 100_000, 0));
        Game tiny = Tiny.tiny(games.number(Dyadic.ONE), games);
        assertEquals(
                Limit.DEPTH,
                assertThrows(LimitException.class, () -> games.add(manyUps, tiny))
                        .limit());
    }
}
