package nimbush.widgets.calculator;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.net.URLDecoder;
import java.util.List;
import nimbush.games.GameList;
import nimbush.language.eval.Workspace;
import nimbush.ui.Session;
import nimbush.ui.ViewRunner;
import nimbush.widgets.Catalogue;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;

/** The reader's own game, from its rule to its table and its play. */
class TablesTest {
    private static final String TAKE = "take(n) = {take(n - k) for k in [1, 3, 4] if k <= n}";
    private static final String CAKE =
            "cake(m, n) = {cake(m, k) + cake(m, n - k) for k in 1..n-1 | cake(k, n) + cake(m - k, n) for k in 1..m-1}";

    private final Session calculator = new Session(Catalogue.view("calculator"));

    private String linked(String selector) {
        String address = calculator.find(selector).attr("href");
        return URLDecoder.decode(address.split("expr=|&", -1)[1], UTF_8);
    }

    @Test
    void aSequenceShowsItsValuesItsPlotAndWhatIsObserved() {
        calculator.keep(TAKE).type("table(take(n), n in 0..27)");
        assertEquals(
                List.of("0", "∗", "0", "∗", "∗2", "∗3", "∗2"),
                calculator.texts(".sequence .cell").subList(0, 7));
        assertEquals(28, calculator.count(".plot-point"));
        calculator.reads("the values repeat with period 7.");
        calculator.reads("0, 2, 7, 9, 14, 16, 21, 23.");
        calculator.reads("observed in the table alone");
        assertFalse(calculator.text(".tabulation").contains("prove"));
        calculator.type("table(n + n mod 2, n in 1..20)").reads("period 2 plus the constant 2");
        assertFalse(calculator.text().contains("P-position"));
        assertFalse(calculator.type("table(n^2, n in 1..20)").text().contains("Observed"));
    }

    @Test
    void aCellOpensWithItsRulesAndTheTableStays() {
        calculator.keep(CAKE).type("table(cake(m, n), m in 1..3, n in 1..5)").press("Who wins");
        assertEquals(5, calculator.count(".cell.wins-P"));
        calculator.act(calculator.actions(".cell").get(8));
        assertEquals(15, calculator.count(".cell"));
        assertEquals(CAKE + "; cake(2,4)", linked(".opened a[href^=play]"));
        assertEquals(
                "1", new Session(Catalogue.view("calculator"), "expr", linked(".opened a[href^=calculator]")).answer());
    }

    @Test
    void aCellWhoseVariableCannotBeReplacedAsksTheSameQuestion() {
        for (String cell : List.of("k↑", "sum(k for k in 1..k)", "[5, 6, 7][k]", "*k + 2^k - k")) {
            calculator.type("table(" + cell + ", k in 1..3)");
            calculator.act(calculator.actions(".cell").get(2));
            String question = linked(".opened a[href^=calculator]");
            assertEquals(
                    "true",
                    new Session(Catalogue.view("calculator"), "expr", "k = 3; (" + question + ") == " + cell).answer(),
                    question);
        }
    }

    @Test
    void aTableIsDrawnAsFarAsItHasGot() {
        long[] now = {0};
        Session slow = new Session(new Workspace(GameList.LIBRARY, () -> now[0] += 1_000_000));
        ViewRunner.Reply reply =
                slow.slice(new ViewRunner.Allowance(40, false, true), "set expr table(domineering(n, n), n in 1..7)");
        assertTrue(reply.unfinished());
        List<String> cells =
                Jsoup.parse(reply.markup()).select(".sequence .cell").eachText();
        assertEquals(List.of("0", "±1", "±1"), cells.subList(0, 3));
        assertEquals("·", cells.get(6));
        slow.slice(new ViewRunner.Allowance(1, false, true, true));
        slow.reads("You stopped this");
        assertEquals(0, slow.times("more time"));
    }

    @Test
    void aTableIsCopiedForASpreadsheetAPaperAndAPost() {
        calculator.type("table(x, x in [-3, 1/2, ±1, {2, *|-1/2}, 10^20, \"=A1\"])");
        assertEquals(
                "x,x\n-3,-3\n1⁄2,1⁄2\n±1,±1\n{2|−1⁄2},{2|−1⁄2}\n\u2060100000000000000000000,\u2060100000000000000000000\n\"\"\"=A1\"\"\",\"\"\"=A1\"\"\"",
                calculator.press("CSV").copied("Copy CSV"));
        calculator.type("table({a|-b}, a in 1..1, b in 1..2)");
        assertEquals(
                "| a,b | 1 | 2 |\n|---|---|---|\n| 1 | ±1 | {1\\|−2} |",
                calculator.press("Markdown").copied("Copy Markdown"));
        assertEquals(
                "\\begin{tabular}{c|cc}\n$a, b$ & $1$ & $2$ \\\\\n\\hline\n$1$ & $\\pm 1$ & $\\{1 \\mid -2\\}$ \\\\\n\\end{tabular}",
                calculator.press(".tabulation", "LaTeX").copied("Copy LaTeX"));
    }

    @Test
    void aTabularThatWouldRunOffThePaperIsCutIntoPartsWithHeadings() {
        calculator.type("table(n + 1000, n in 1..100)");
        String tall = calculator.press(".tabulation", "LaTeX").copied("Copy LaTeX");
        assertEquals(3, tall.lines().filter(line -> line.startsWith("$n$ & ")).count());
        for (int n = 1; n <= 100; n++) {
            assertTrue(tall.contains("\n$" + n + "$ & $" + (n + 1000) + "$ \\\\\n"), tall);
        }
        calculator.type("table(100a + b, a in 1..2, b in 1..30)");
        String wide = calculator.press(".tabulation", "LaTeX").copied("Copy LaTeX");
        assertEquals(3, wide.lines().filter(line -> line.startsWith("$2$ & ")).count());
        for (int b = 1; b <= 30; b++) {
            assertTrue(wide.contains(" & $" + (200 + b) + "$"), wide);
        }
    }

    @Test
    void soAreTheTablesOfNimbersAndOfGrundyValues() {
        Session nimbers = new Session(Catalogue.view("nimbers"), "expr", "2 × 3", "size", "4");
        assertEquals(
                "⊗,0,1,2,3\n0,0,0,0,0\n1,0,1,2,3\n2,0,2,3,1\n3,0,3,1,2",
                nimbers.press("CSV").copied("Copy CSV"));
        Session heaps = new Session(Catalogue.view("nimbers"), "expr", "heap(\"kayles\", 5)");
        assertTrue(heaps.press("CSV").copied("Copy CSV").startsWith("n,g(n)\n0,0\n1,1\n2,2\n3,3\n4,1\n5,4\n"));
    }

    @Test
    void aListAndADefinitionOpenOnTheirWorking() {
        calculator.type("[1, 2, 3]").reads("Item by item");
        calculator.type("f(n) = n + 1").reads("A definition");
    }

    @Test
    void theWorkingOfACallNamesItsMoves() {
        calculator.keep(TAKE).type("take(4)").press("Working");
        calculator.reads("A move may leave");
        calculator.reads("take(3)");
        calculator.fork().press("Game tree").act("node aL0").reads("take(3) is worth");
        calculator.type("f(n) = if n < 2 then 1 else n f(n - 1); f(4)").reads("Its rule");
        assertEquals("24", calculator.answer());
    }

    @Test
    void aFunctionIsKeptCompletedAndGivenClausesLineByLine() {
        calculator
                .keep("fibo(0) = 0", "fibo(1) = 1", "fibo(n) = fibo(n-1) + fibo(n-2)")
                .type("fib");
        assertTrue(calculator.values("data-complete").contains("fibo("));
        assertEquals("55", calculator.type("fibo(10)").answer());
        assertEquals("55", new Session(Catalogue.view("calculator"), "expr", calculator.get("expr")).answer());
        assertEquals("true", calculator.keep("fibo(2) = 1").answer());
        assertEquals("55", calculator.type("fibo(10)").answer());
    }

    @Test
    void theGameIsPlayedByItsOwnNamesAndKeepsItsRulesWhenEdited() {
        Session play = new Session(Catalogue.view("play"), "expr", CAKE + "; cake(2, 3) + cake(1, 3)", "side", "both");
        play.reads("cake(2, 3)");
        assertEquals("2", play.answer());
        play.act("move 2.1");
        assertEquals("1", play.answer());
        play.press("Edit").act("negate 0");
        assertEquals(CAKE + "; -cake(2,3) + cake(1,3)", play.get("expr"));
        assertEquals("2", play.answer());
    }

    @Test
    void aTableOfGeneraSaysThatItsWinnersAreMisere() {
        calculator.type("table(genus(kayles(n)), n in 0..5)").reads("The misère P-positions");
        calculator.press("Who wins").reads("In misère play:");
        calculator.type("table(misere(nim(n)), n in 2..3)").reads("None of these is a misère P-position.");
        calculator.type("table(kayles(n), n in 0..5)").reads("The P-positions");
        assertEquals(0, calculator.times("misère play:"));
    }

    @Test
    void everyCopyAsLatexIsOfTheTableShown() {
        calculator.type("table(genus(kayles(n)), n in 0..5)");
        String latex = calculator.copied("LaTeX");
        assertTrue(latex.startsWith("\\begin{tabular}") && latex.contains("4^{146}"), latex);
        assertEquals(latex, calculator.find(":has(> [data-export])").attr("data-latex"));
        assertEquals(latex, calculator.press(".tabulation", "LaTeX").copied("Copy LaTeX"));
        assertEquals("", calculator.type("table(n, n in 1..5000)").value("data-latex"));
        assertFalse(calculator.type("1/2").has("[data-latex]"));
    }
}
