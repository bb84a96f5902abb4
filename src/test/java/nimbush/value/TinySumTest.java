package nimbush.value;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.List;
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
import nimbush.language.display.Style;
import nimbush.language.display.ValueDisplay;
import nimbush.language.eval.Workspace;

/** Tinies that are only counted behave as the canonical form that they add up to. */
class TinySumTest {
    private final Workspace workspace = new Workspace(GameList.LIBRARY);
    private final Games games = workspace.tables().games();

    record Question(int count, String tiny, String other) {}

    @Provide
    Arbitrary<Question> questions() {
        return Combinators.combine(
                        Arbitraries.of(33, -33, 34),
                        Arbitraries.of(
                                "tiny(1)", "miny(1/2)", "tiny(1) + *", "tiny(1) + 1/2", "tiny({2|1})", "tiny(1*)"),
                        Arbitraries.of(
                                "0",
                                "*",
                                "*2",
                                "↑",
                                "↓∗",
                                "↑²",
                                "1",
                                "{1|0}",
                                "{0|-1}",
                                "{0|-2}",
                                "{1/2|0}",
                                "±1",
                                "*3:1",
                                "tiny(1)",
                                "miny(2)",
                                "tiny(1/4)",
                                "3·tiny(1)",
                                "↓ + miny(1)",
                                "tiny(1) + miny(2)",
                                "{0|tiny(1)}",
                                "33·tiny(1)",
                                "35·miny(1)"))
                .as(Question::new);
    }

    private Value value(String text) {
        return workspace.evaluate(text).value().orElseThrow();
    }

    @Property(tries = 200)
    void sumsAndComparisonsAgreeWithTheCanonicalForms(@ForAll("questions") Question question) {
        BigInteger n = BigInteger.valueOf(question.count);
        Value counted = value(question.tiny).multiply(n);
        Game whole = games.multiply(value(question.tiny).canonicalForm(), n);
        Value other = value(question.other);
        assertEquals(1, counted.tinies().size());
        assertEquals(games.compare(whole, other.canonicalForm()), counted.compare(other));
        assertEquals(games.compare(other.canonicalForm(), whole), other.compare(counted));

        Value difference = counted.subtract(other);
        Game expected = games.subtract(whole, other.canonicalForm());
        assertEquals(expected, difference.canonicalForm());
        assertEquals(expected.outcome(), difference.outcome());
        assertEquals(expected.asNumberUpStar().isPresent(), difference.isPlain());
        assertEquals(expected.isAllSmall(), Measures.isAllSmall(difference));
        assertEquals(
                games.atomicWeight(expected), Measures.atomicWeight(difference).map(Value::canonicalForm));
    }

    @Example
    void whatIsWrittenReadsBack() {
        for (String text :
                List.of("700·miny(1/2) + 1∗", "40·tiny(2) + miny(1) + {1|0}", "1/3 + ↑ − 10^20·tiny({2|1})")) {
            Value value = value(text);
            Value again = value(Style.ASCII.write(ValueDisplay.of(value), games.budget()));
            assertTrue(value.subtract(again).isZero(), text);
        }
    }
}
