package nimbush.value;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import nimbush.canonical.Game;
import nimbush.canonical.Games;
import nimbush.games.GameList;
import nimbush.language.eval.Workspace;
import nimbush.number.Rational;
import nimbush.number.ordinal.Ordinal;
import nimbush.number.surreal.Surreal;
import nimbush.rules.Player;

/** A value in parts behaves as the one canonical form that the parts add up to. */
class ValuePartsTest {
    private final Workspace workspace = new Workspace(GameList.LIBRARY);
    private final Games games = workspace.tables().games();

    /** Terms on both sides of the sizes at which parts are kept apart. */
    @Provide
    Arbitrary<List<String>> terms() {
        return Combinators.combine(
                        Arbitraries.of("0", "{1|0}", "{0|-1}", "{0|↓∗}", "tiny(1)", "{0,*2|0}", "{*|*3,↑}", "±1"),
                        Arbitraries.of("0", "0", "0", "1", "-1/2"),
                        Arbitraries.of("0", "↑", "↓²", "33·↑", "33·↓", "17·↑²", "*", "*2"))
                .as(List::of);
    }

    private Value value(String text) {
        return workspace.evaluate(text).value().orElseThrow();
    }

    private Value inParts(List<String> terms) {
        return value(String.join(" + ", terms));
    }

    private Game whole(List<String> terms) {
        return terms.stream().map(term -> value(term).asGame().orElseThrow()).reduce(games.zero(), games::add);
    }

    @Property(tries = 30)
    void measuresAgreeWithTheCanonicalForm(@ForAll("terms") List<String> terms) {
        Value value = inParts(terms);
        Game game = whole(terms);
        assertEquals(Optional.of(game), value.asGame());
        assertEquals(game.outcome(), value.outcome());
        assertEquals(
                Optional.of(Rational.of(game.stops().right())),
                value.stop(Player.RIGHT).asRational());
        assertEquals(
                Optional.of(Rational.of(games.thermography().of(game).mean())),
                Measures.mean(value).asRational());
        assertEquals(
                Optional.of(games.thermography().of(game).temperature()),
                Measures.temperature(value).flatMap(Surreal::asRational).flatMap(Rational::asDyadic));
        assertEquals(Optional.of(Ordinal.of(games.birthday(game))), Measures.birthday(value));
        assertEquals(games.atomicWeight(game), Measures.atomicWeight(value).flatMap(Value::asGame));
        assertEquals(ValueDescription.of(Value.of(games, game)), ValueDescription.of(value));
    }

    @Property(tries = 40)
    void theOrderAgreesWithTheCanonicalForms(@ForAll("terms") List<String> a, @ForAll("terms") List<String> b) {
        assertEquals(games.compare(whole(a), whole(b)), inParts(a).compare(inParts(b)));
    }

    @Example
    void aLargeNimberComparesAsItsCanonicalFormDoes() {
        for (String rest : List.of("{1|0}", "{0|*5}", "{0,*2|0}", "tiny(1)", "{0|*255}")) {
            List<String> terms = List.of(rest, "*256");
            assertEquals(
                    games.compare(value(rest).asGame().orElseThrow(), games.nimber(256))
                            .outcome(),
                    inParts(terms).outcome());
        }
    }

    @Example
    void aMultipleIsARepeatedSum() {
        Value value = value("1/3 + {2|↑} + *300");
        assertEquals(
                true,
                value.multiply(BigInteger.valueOf(-3))
                        .add(value)
                        .add(value)
                        .add(value)
                        .isZero());
    }

    @Example
    void eachValueHasTheFirstNatureThatFits() {
        assertEquals(
                List.of(ValueDescription.values()),
                List.of(
                                "*0",
                                "-2",
                                "3/4",
                                "1/3",
                                "√2",
                                "π + e",
                                "ω + 1",
                                "1 - ω",
                                "1/(ω + 1)",
                                "1 - ε",
                                "*(2^70)",
                                "↑^99 + *",
                                "tiny(1)",
                                "1/3 + *",
                                "±1 + *1000")
                        .stream()
                        .map(text -> ValueDescription.of(value(text)))
                        .toList());
    }
}
