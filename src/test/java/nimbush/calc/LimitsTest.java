package nimbush.calc;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import nimbush.SmallStack;
import nimbush.calc.Answer.Status;
import nimbush.games.GameList;
import nimbush.language.display.Display;
import nimbush.language.display.Formulas;
import nimbush.language.eval.Definitions;
import nimbush.language.eval.Workspace;
import nimbush.language.syntax.Script;
import nimbush.number.Rational;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Large and deep input, on a small stack. */
class LimitsTest {
    private static final SmallStack STACK = new SmallStack(700_000);
    private static final int AMPLE_MILLIS = 600_000;

    private static Answer evaluate(String input) {
        return STACK.call(() -> new Calculator().evaluate(input, AMPLE_MILLIS));
    }

    private static void assertLimit(String named, String input) {
        Answer answer = evaluate(input);
        assertEquals(Status.LIMIT, answer.status());
        assertTrue(answer.message().contains(named), answer.message());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
            (              @ )   @ 1
            {              @ |}  @ 401
            {-1+1×         @ :0|} @ 1
            -              @ ''  @ 1
            1^             @ ''  @ 1
            sqrt\\,        @ ''  @ 1
            \\frac{1}{     @ }   @ 1
            """)
    void nestingIsReadToItsLimitAndRefusedPastIt(String open, String close, String text) {
        int depth = Script.MAX_NESTING - (close.isEmpty() ? 1 : 0);
        String expected = open.equals("-") ? "-" + text : text;
        assertEquals(
                expected,
                evaluate(open.repeat(depth) + "1" + close.repeat(depth)).text());
        assertLimit("nested more than 400 deep", open.repeat(5000) + "1" + close.repeat(5000));
    }

    @Test
    void longFlatInputNeedsNoStack() {
        int count = 4000;
        assertEquals("4000", evaluate("1+".repeat(count) + "0").text());
        assertEquals("4000", evaluate("1:".repeat(count) + "0").text());
        assertEquals("^4000", evaluate("^".repeat(count)).text());
        assertEquals("1", evaluate("{" + "0,*,".repeat(count) + "0|}").text());
        assertEquals("true", evaluate("0<=".repeat(count) + "1").text());
        assertEquals("4000", evaluate("g=0;" + "g=g+1\n".repeat(count)).text());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
            100000·↑                   @ ^100000
            *1000000 + {1|0}           @ {1|0}+*1000000
            *(10^30) + {1|0} > 0       @ true
            ↑^1000 + {1|0}             @ {1|0}+^<1000>
            {0|↓∗} + ↑^1000000000      @ ^<2>+^<1000000000>
            ↑^1000 > 10^9·↑^1001       @ true
            ↑^[1000000] + * <> 0       @ true
            birthday(1/2^100000)       @ 100001
            2^131072 - 2^131072        @ 0
            stalk("G B^1000")          @ ^[1000]*
            """)
    void valuesFarDeeperThanTheirTextAreAnswered(String input, String text) {
        assertEquals(text, evaluate(input).text());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{100000·↑|0} + {1|0}",
                "{↑^2000|0} - {0|↓^2001}",
                "1:(100000·↑)",
                "stalk(\"G B^60 G\")",
                "tiny(5000·↑) + 5000·↓ > 0",
                "cool(*1000000 + 1, 1)"
            })
    void deepSearchesEndInAnAnswerOrALimit(String input) {
        Answer answer = evaluate(input);
        assertTrue(
                answer.status() == Status.EXACT
                        || (answer.status() == Status.LIMIT && answer.message().contains("more than 600 moves ahead")),
                answer.message());
    }

    @Test
    void aFormTooLongOrTooDeepToReadBackIsWrittenAsTheInput() {
        assertEquals("stalk(\"(GBR)^9\")", evaluate("stalk(“(GBR)^9”)").text());
        Answer deep = evaluate("g = 0; " + "g = {1|g}; 7; ".repeat(500) + "-g");
        assertEquals("g = 0; " + "g = {1|g}; ".repeat(500) + "-g", deep.text());
    }

    @Test
    void aLongSumIsTheSumOfItsParts() {
        List<String> terms = IntStream.range(1, 150)
                .mapToObj(n -> List.of("+w^", "-1/", "+*", "-↑^", "+").get(n % 5) + (n * n % 37 + 1))
                .toList();
        String inFives = IntStream.range(0, terms.size())
                .mapToObj(i -> (i % 5 == 0 ? ")+(0" : "") + terms.get(i))
                .collect(Collectors.joining("", "(0", ")"));
        Answer expected = evaluate(inFives);
        assertEquals(Status.EXACT, expected.status());
        assertEquals(expected.text(), evaluate("0" + String.join("", terms)).text());
    }

    @ParameterizedTest
    @CsvSource({"10, 3000", "2, 20000", "7, 9999"})
    void aLongIntegerIsAbridgedAsItsDigitsWouldBe(int base, int exponent) {
        for (int less = 0; less < 2; less++) {
            BigInteger n = BigInteger.valueOf(base).pow(exponent).subtract(BigInteger.valueOf(less));
            for (int room : new int[] {20, 60, 200}) {
                assertEquals(
                        Display.digits(n.toString()).folded(room).text(),
                        Formulas.number(Rational.of(n)).folded(room).text());
            }
        }
    }

    @Test
    void whatAQuestionHoldsCountsAsMemoryAndIsLetGoAfterwards() {
        Calculator calculator = new Calculator();
        Answer answer = calculator.evaluate("stalk(\"(BG)^100000\") + ".repeat(60) + "0", AMPLE_MILLIS);
        assertEquals(Status.LIMIT, answer.status());
        assertTrue(answer.message().contains("320 MB"), answer.message());
        assertEquals("1/2", calculator.evaluate("stalk(\"BR\")").text());
    }

    @Test
    void twoMegabytesOfDenseInputHaveRoomWhateverCameBefore() {
        Calculator calculator = new Calculator();
        assertEquals(
                "0",
                calculator.evaluate("0" + " ".repeat(7_900_000), AMPLE_MILLIS).text());
        assertEquals(
                "1000001",
                calculator.evaluate("1+".repeat(1_000_000) + "1", AMPLE_MILLIS).text());
    }

    @Test
    void symbolsCountAsMemoryWhileTheyAreRead() {
        assertLimit("320 MB", "1+".repeat(3_999_999) + "1");
    }

    @Test
    void twoMegabytesOfSmallFormsHaveRoom() {
        assertEquals("*", evaluate("±0".repeat(1_000_001)).text());
    }

    @Test
    void formsWithTheSameOptionsAreNotTakenForEachOther() {
        assertEquals(
                "[1/2,2,-1,1]",
                evaluate("[{0|1}, {0,1|}, {|0,1}, mean(±(0,1)) + 1]").text());
        assertEquals(
                "true", evaluate("^2 + v2 + ^<2> + ^[2] + *2 == ↑ + 2·↑² + ∗2").text());
    }

    @Test
    void aTextPastALimitIsRefusedAlikeHoweverItIsAsked() {
        for (String text : List.of("1;".repeat(4_000_000) + "1", "1;" + "(".repeat(401))) {
            Answer answer = evaluate(text);
            assertEquals(Status.LIMIT, answer.status());
            assertTrue(
                    answer.message().contains(text.endsWith("(") ? "400 deep" : "8,000,000 characters"),
                    answer.message());
            assertEquals(text.length() - 1, answer.position().orElseThrow());
            Workspace workspace = new Workspace(GameList.LIBRARY);
            assertEquals(
                    workspace.evaluate(text).answer(),
                    workspace
                            .evaluateEach(text, Definitions.none(GameList.LIBRARY))
                            .get(0)
                            .answer());
        }
    }

    @Test
    void whatIsTooLargeIsRefusedByName() {
        assertLimit("262,144 binary digits", "9^9^9^9");
        assertLimit("262,144 binary digits", "9".repeat(90_000));
        assertLimit("8,000,000 characters", " ".repeat(8_000_001));
        assertLimit("100,000 terms", "{1,2,...,10^9|}");
        assertLimit("1,000,000,000", "↑^(10^10)");
        assertLimit("power above 1,000", "(ω + 1)^(10^12)");
        assertLimit("1,000 terms", "terms(1/(ω + 1), 10^30)");
        assertLimit("1024", "solve(x^(10^12) - ω)");
    }
}
