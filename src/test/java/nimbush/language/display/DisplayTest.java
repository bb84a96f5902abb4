package nimbush.language.display;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import nimbush.calc.Expressions;
import nimbush.canonical.Game;
import nimbush.canonical.Relation;
import nimbush.games.GameList;
import nimbush.language.eval.AnswerText;
import nimbush.language.eval.Evaluation;
import nimbush.language.eval.Workspace;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DisplayTest {
    private final Workspace workspace = new Workspace(GameList.LIBRARY);

    private Display result(String text) {
        return workspace.evaluate(text).display().orElseThrow();
    }

    private Display input(String text) {
        return workspace.evaluate(text).input().orElseThrow();
    }

    private Game game(String text) {
        return workspace.evaluate(text).value().orElseThrow().asGame().orElseThrow();
    }

    @Provide
    Arbitrary<String> shortGames() {
        return Expressions.shortGames();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
            {-2|-3/2}            @ -7/4            @ −7/4
            {1/2|1/2}            @ 1/2+*           @ 1/2∗
            {0,*|0}              @ ^*              @ ↑∗
            {0|↑}                @ ^^*             @ ⇑∗
            1 - 3·↑ + *2         @ 1+v3*2          @ 1+3·↓+∗2
            {0|↓∗}               @ ^<2>            @ ↑²
            {↑|*}                @ ^+^<2>          @ ↑+↑²
            *:9                  @ ^[9]*           @ ↑^[9]∗
            ↑ + ↑^[9] - 2↑^12    @ ^+^[9]+2 * v<12> @ ↑+↑^[9]+2·↓¹²
            ↑^[9] - ↑^[4]        @ v[4]+^[9]       @ ↓^[4]+↑^[9]
            {1|-1}               @ +-1             @ ±1
            {3|1}                @ {3|1}           @ {3|1}
            {1,1*|-1,-1*}        @ +-(1,1+*)       @ ±(1,1∗)
            {0||0|-2}            @ tiny(2)         @ ⧾₂
            {3/2|1||1}           @ 1+miny(1/2)     @ 1+miny(1/2)
            {5|3||±1}            @ { {5|3}|+-1}    @ {{5|3}|±1}
            1 + ↑ + ∗            @ 1+^*            @ 1↑∗
            -1 + ⇓               @ -1+vv           @ −1⇓
            -1/2 + ∗2            @ -1/2+*2         @ −1/2∗2
            2 + ↑                @ 2+^             @ 2+↑
            1 + ↑²               @ 1+^<2>          @ 1+↑²
            ω + ∗                @ w+*             @ ω+∗
            domineering(2, 4)    @ miny(2)         @ ⧿₂
            2·↑² + ∗             @ 2 * ^<2>+star   @ 2·↑²+∗
            ↓ + 2·↑² + ∗2        @ v+2 * ^<2>+star2 @ ↓+2·↑²+∗2
            *(ω·2 + 1)           @ star(w*2+1)     @ ∗(ω·2+1)
            π·ω + ∗ω             @ pi*w+star w     @ π·ω+∗ω
            1/2^41               @ 1/2199023255552 @ 1/2⁴¹
            """)
    void aValueIsWrittenByItsUsualName(String input, String text, String unicode) {
        assertEquals(
                List.of(text, unicode),
                List.of(result(input).text(), result(input).unicode()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
            tiny(1) + tiny(2)                     @ ⧾₁+⧾₂
            +-1 + ^                               @ ±1+↑
            tiny(1) × 3                           @ 3·⧾₁
            1 + tiny({2|1})                       @ 1+tiny({2|1})
            2*tiny(1)                             @ 2·⧾₁
            -(tiny(1) - 3·tiny(2)) + 1 + *        @ 1∗+⧿₁+3·⧾₂
            g = tiny(1) + *; h = g + g; h + ↑²    @ ↑²+2·⧾₁
            ±3 ± 2 ± 1 ± 2                        @ ±3±1
            domineering(2, 4) + domineering(2, 4) @ 2·⧿₂
            tiny(1) + tiny(2) + miny(2)           @ ⧾₁
            ±1 + *                                @ ±(1∗)
            7/2 ± 3/2                             @ {5|2}
            2 + ±1 + *                            @ {3∗|1∗}
            {2|-1} + {1|0}                        @ {{3|2}|{0|−1}}
            canonical(±1 + ↑)                     @ {1↑|−1↑}
            """)
    void aSumWithNoNameGoesByItsTermsIfTheyHaveNames(String input, String unicode) {
        AnswerText answer = workspace.evaluate(input).answer();
        assertEquals(unicode, answer.unicode());
        assertEquals(ValueDisplay.of(game(input), workspace.tables().games()).text(), answer.text());
    }

    @Provide
    Arbitrary<String> sumsOfNames() {
        return Arbitraries.of(
                        "1",
                        "2",
                        "1/2",
                        "1/3",
                        "π·ω",
                        "∗",
                        "∗2",
                        "∗ω",
                        "∗(ω·2)",
                        "↑",
                        "⇑",
                        "3·↑",
                        "↑²",
                        "2·↑²",
                        "±1",
                        "±1/2",
                        "tiny(1)",
                        "2·miny(2)",
                        "tiny(1/2)",
                        "miny({2|1})",
                        "{1∗|0}")
                .flatMap(term -> Arbitraries.of("+ (" + term + ")", "- (" + term + ")"))
                .list()
                .ofMinSize(1)
                .ofMaxSize(4)
                .map(terms -> "0 " + String.join(" ", terms));
    }

    @Property(tries = 500)
    void everyAnswerReadsBackAndOnlyAsciiMayNeedANote(@ForAll("sumsOfNames") String input) {
        Evaluation asked = workspace.evaluate(input);
        AnswerText answer = asked.answer();
        for (String written : List.of(answer.text(), answer.unicode(), answer.latex())) {
            Evaluation back = workspace.evaluate(written);
            assertEquals(
                    Optional.of(Relation.EQUAL), back.value().map(asked.value().orElseThrow()::compare), written);
            assertTrue(written.equals(answer.text()) || back.answer().notes().isEmpty(), written);
        }
    }

    @Test
    void latexSetsArrowsAsValuesAndGrowsBracketsRoundFractions() {
        assertEquals(
                "\\{1 \\mid \\mathord{\\downarrow}\\mathord{\\ast}\\}",
                result("{1|v*}").latex());
        assertEquals(
                "\\left\\{1 \\,\\middle|\\, -\\frac{1}{2} + \\mathrm{tiny}_{2}\\right\\}",
                result("{1|-1/2+⧾2}").latex());
    }

    @Test
    void aNamedGameCanBeOpened() {
        assertEquals(
                "{0|↑∗}",
                ValueDisplay.opened(game("⇑"), workspace.tables().games()).unicode());
        assertEquals(
                "{0|{0,∗|0}}",
                ValueDisplay.full(game("⇑"), workspace.tables().games()).unicode());
        assertEquals(
                "{0|1}",
                ValueDisplay.full(game("1/2"), workspace.tables().games()).unicode());
        assertTrue(ValueDisplay.full(game("10^9·↑"), workspace.tables().games())
                .toString()
                .contains("…"));
    }

    @Property(tries = 60)
    void everyDisplayOfAGameAndOfItsInputReadsBack(@ForAll("shortGames") String text) {
        Game game = game(text);
        Display opened = ValueDisplay.opened(game, workspace.tables().games());
        for (Display display : List.of(
                input(text), opened, ValueDisplay.full(game, workspace.tables().games()))) {
            if (display.size() < 2000) {
                for (String written : List.of(display.text(), display.unicode(), display.latex())) {
                    assertEquals(game, game(written), written);
                }
            }
        }
    }

    @Property(tries = 100)
    void aFoldedDisplayIsWithinItsSize(
            @ForAll("shortGames") String text, @ForAll @IntRange(min = 1, max = 80) int size) {
        for (Display display : List.of(
                input(text), ValueDisplay.full(game(text), workspace.tables().games()))) {
            Display folded = display.folded(size);
            assertTrue(folded.size() <= size, folded.unicode());
            assertEquals(display.size() > size, folded.unicode().contains("…"));
        }
    }

    @Test
    void foldingKeepsTheOutline() {
        assertEquals("{9|{…}}", input("{9|{1,2,3,4,5,6,7|8}}").folded(14).unicode());
        assertEquals(
                "1+2+3+4+5+6+…+13",
                input("1+2+3+4+5+6+7+8+9+10+11+12+13").folded(23).unicode());
    }

    @Test
    void nothingFloodsAPage() {
        assertTrue(
                result("10^70000").mathml().render().contains("100000000000…000000000000</mn><mtext>(70001 digits)"));
        assertTrue(result("10^99").mathml().render().contains("(100 digits)"));
        for (String text : List.of("stalk(\"(GBR)^6\")", "1+".repeat(5000) + "1", "{".repeat(300) + "|}".repeat(300))) {
            assertTrue(result(text).mathml().render().length() < 40_000);
            assertTrue(input(text).mathml().render().length() < 40_000);
        }
    }

    @Test
    void mathMlHasATrueMinusAndArrowsThatAreNotOperators() {
        assertEquals(
                "<math><mrow class=\"left\"><mrow><mo lspace=\"0\" rspace=\"0.07em\" stretchy=\"false\">−</mo>"
                        + "<mrow><mi>↑</mi><mi>∗</mi></mrow></mrow></mrow></math>",
                Formulas.negative(result("^*")).marked("left").mathml().render());
    }

    @Test
    void quotedTextStaysText() {
        Element math = Jsoup.parse(input("p = '<b>&'").mathml().render());
        assertTrue(math.select("b").isEmpty() && math.text().contains("<b>&"), math::html);
    }

    @Test
    void anOrdinalSumBracketsWhatWouldBeMisread() {
        assertEquals(
                "(1/2):(−1)", Formulas.ordinalSum(result("1/2"), result("-1")).unicode());
        assertEquals(
                "∗2:{1|∗}", Formulas.ordinalSum(result("*2"), result("{1|*}")).unicode());
    }
}
