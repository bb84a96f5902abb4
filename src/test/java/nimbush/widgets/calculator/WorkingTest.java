package nimbush.widgets.calculator;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import nimbush.games.GameList;
import nimbush.language.eval.Workspace;
import nimbush.ui.Session;
import org.junit.jupiter.api.Test;

class WorkingTest {
    private static Session working(String expr) {
        return new Session("expr", expr, "view", "working");
    }

    private static List<String> titles(Session session) {
        return session.texts("h3");
    }

    @Test
    void nimShowsAWinningMoveIfItHasOne() {
        working("nim(12, 19, 27)").reads("Take a heap of 12 down to 8");
        assertEquals(List.of("In binary", "Nim sum", "The value"), titles(working("nim(1, 2, 3)")));
    }

    @Test
    void tallStalksInMisereAreCounted() {
        working("outcome(misere(stalk(\"B^w\") + stalk(\"R^1000000\")))").reads("1 blue, 1 red and 0 green");
    }

    @Provide
    Arbitrary<String> forms() {
        Arbitrary<String> side = Arbitraries.of(
                        "0", "1", "-1", "1/2", "*", "*2", "^", "v", "^*", "{2|0}", "+-1", "{1|*}", "{5|-3}", "tiny(1)")
                .list()
                .ofMaxSize(3)
                .map(options -> String.join(",", options));
        return Combinators.combine(side, side).as((left, right) -> "{" + left + "|" + right + "}");
    }

    @Property(tries = 100)
    void everyFormulaOfTheWorkingReadsBackAsTheAnswer(
            @ForAll("forms") String g, @ForAll("forms") String h, @ForAll("operations") String operation) {
        Session session = working(operation.replace("G", g).replace("H", h));
        Workspace workspace = new Workspace(GameList.LIBRARY);
        workspace.begin(60_000);
        List<String> formulas = session.copied("Copy working")
                .lines()
                .filter(line -> line.startsWith("  "))
                .toList();
        assertTrue(formulas.size() >= 2);
        for (String formula : formulas) {
            for (String side : formula.replace("G = ", "").split(" = ", -1)) {
                assertEquals(session.answer(), workspace.evaluate(side).answer().text(), formula);
            }
        }
    }

    @Provide
    Arbitrary<String> operations() {
        return Arbitraries.of("G", "G + H", "G - H", "-G", "G:H");
    }

    @Property(tries = 40)
    void everyReplyOfAProofLeavesAPositionThatTheOtherPlayerLoses(
            @ForAll("forms") String g, @ForAll("forms") String h) {
        Session session = working(g + " == " + h).act("flip wp1left", "flip wp1right", "flip wp1left.0");
        Workspace workspace = new Workspace(GameList.LIBRARY);
        workspace.begin(60_000);
        for (String line : session.copied("Copy working").lines().toList()) {
            String move = line.replaceFirst(
                    ".*(Left|Right) (?:answers with|wins by moving to) (.*?)(?:, so .*|\\..*)", "$1 $2");
            if (!move.equals(line)) {
                String claim = move.startsWith("Left") ? move.substring(5) + " >= 0" : move.substring(6) + " <= 0";
                assertEquals("true", workspace.evaluate(claim).answer().text(), line);
            }
        }
        assertTrue(titles(session).containsAll(List.of("Left starts", "Right starts", "Together")));
    }

    @Test
    void aFormLosesItsDominatedAndThenItsReversibleOptions() {
        Session session = working("{0, 2, {5|-3} | -1}");
        assertEquals(List.of("The form", "Dominated", "Reversible", "Canonical form"), titles(session));
        assertEquals("0", session.text(".struck"));
        session.reads("at least as good: 0≤2.");
        session.reads("Right answers with −3");
    }

    @Test
    void theSimplicityRuleSaysWhyNoOlderNumberFits() {
        String copied = working("{1/4 | 1}").copied("Copy working");
        assertTrue(
                copied.contains("The older 0 is too small, as 0 ≤ 1/4. The older 1 is too large, as 1 ≥ 1."), copied);
    }

    @Test
    void aNameUnfoldsIntoTheWorkingOfItsDefinition() {
        Session session = working("g = {0, 1 | 3}; g + *");
        assertFalse(titles(session).contains("Simplicity rule"));
        assertTrue(titles(session.press("Why")).contains("Simplicity rule"));
    }

    @Test
    void anOrdinalSumUsesItsBaseAsWritten() {
        assertTrue(working("{0|2}:1").copied("Copy working").contains("{0|2}:1 = {0,{0|2}:0|2}"));
    }

    @Test
    void atMostNeedsOnlyLeftToStart() {
        Session session = working("^ <= *");
        assertEquals(List.of("The difference", "Left starts", "The answer"), titles(session));
        session.reads("so ↑≤∗ is false");
    }

    @Test
    void nothingIsWorkedOutUntilItIsOpened() {
        assertFalse(new Session("expr", "^ + *").has("h3"));
        Session session = working("* <= ^^");
        assertEquals(3, titles(session).size());
        assertEquals(5, session.press("Left’s tries").count("li[class^=depth]"));
    }

    @Test
    void longWorkingComesAPageAtATime() {
        Session session = working("1" + " + 1".repeat(60));
        assertEquals(40, titles(session).size());
        assertTrue(titles(session.press("Show more steps")).contains("Simplicity rule"));
    }

    @Test
    void theLatexHasItsMathematicsBetweenDollarsAndIsAscii() {
        String latex = working("1/2 + ^").copied("Copy working as LaTeX");
        assertTrue(
                latex.startsWith("\\textbf{A sum.} ") && latex.contains("$\\frac{1}{2} + \\mathord{\\uparrow}$"),
                latex);
        assertTrue(latex.chars().allMatch(c -> c < 128), latex);
    }

    @Test
    void aPositionsWorkingNamesWhatEachMoveLeaves() {
        Session reader = new Session("expr", "domineering(2, 2)", "view", "working");
        reader.reads("Left may leavedomineering(");
        reader.reads("Right may leavedomineering(");
    }

    @Test
    void aLongAnswerBreaksBetweenItsTerms() {
        assertTrue(new Session("expr", "(w+1)^9")
                .all("wbr").stream().anyMatch(gap -> "+126ω⁴".equals(String.valueOf(gap.nextSibling()))));
    }
}
