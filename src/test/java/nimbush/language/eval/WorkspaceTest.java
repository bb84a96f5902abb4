package nimbush.language.eval;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import nimbush.calc.Calculator;
import nimbush.canonical.Outcome;
import nimbush.functions.GameFunctions;
import nimbush.games.GameList;
import nimbush.language.display.ValueDisplay;
import nimbush.language.syntax.Operator;
import nimbush.number.Dyadic;
import nimbush.rules.Player;
import nimbush.theory.normal.Interval;
import nimbush.value.Value;
import org.junit.jupiter.api.Test;

/** Time here is counted in readings of the clock, a millisecond each, so every run is the same. */
class WorkspaceTest {
    private static final int AMPLE = 1_000_000;

    private long millis;
    private final Workspace workspace = new Workspace(GameList.LIBRARY, () -> millis++ * 1_000_000);

    /** A red-blue wheel of alternating spokes with chords, which takes a search. */
    private static String wheel(int spokes) {
        StringBuilder edges = new StringBuilder("0-1:b 0-4:r");
        for (int v = 1; v <= spokes; v++) {
            edges.append(" " + v + "-" + (v % spokes + 1) + (v % 2 == 0 ? ":b" : ":r"));
            edges.append(v % 3 == 0 ? " " + v + "-" + ((v + 4) % spokes + 1) + (v % 2 == 0 ? ":r" : ":b") : "");
        }
        return "hackenbush(\"" + edges + "\")";
    }

    private Evaluation evaluate(String text, int allowed) {
        workspace.begin(allowed);
        return workspace.evaluate(text);
    }

    private Evaluation inSlices(String text, int first) {
        Evaluation evaluation = evaluate(text, first);
        assertTrue(evaluation.ranOutOfTime());
        for (int slice = first; evaluation.ranOutOfTime(); slice *= 2) {
            workspace.resume(slice);
            evaluation = workspace.evaluate(text);
        }
        return evaluation;
    }

    private static List<String> texts(List<Value> values) {
        return values.stream().map(value -> ValueDisplay.of(value).text()).toList();
    }

    @Test
    void aQuestionInSlicesGetsTheSameAnswer() {
        for (String text : List.of(
                wheel(12) + " + 2*3",
                "g = {0|2}; " + "g:1 + {3|{1|-2}} - 2↑ + ".repeat(150) + "0 > 0",
                "{5|{1|-3}} + {{7|2}|-1} + {4|{0|-9}} + {{9|8}|{1|0}} + {3|-3/2}")) {
            Workspace unhurried = new Workspace(GameList.LIBRARY);
            unhurried.begin(60_000);
            assertEquals(unhurried.evaluate(text).answer(), inSlices(text, 1).answer());
        }
    }

    @Test
    void slicesOfALongInputCostLessThanTwoWholeAttempts() {
        String text = "1+".repeat(8000) + "0";
        evaluate(text, AMPLE);
        long whole = millis;
        assertEquals("8000", inSlices(text, 10).answer().text());
        assertTrue(millis - whole < whole * 2, millis + " against " + whole);
    }

    @Test
    void anInterruptedQuestionKeepsItsWorkWhileAnotherIsAnswered() {
        String text = "1+".repeat(8000) + "0";
        evaluate(text, AMPLE);
        int whole = (int) millis;
        assertTrue(evaluate(text, whole * 9 / 10).ranOutOfTime());
        assertEquals("2", evaluate("1+1", AMPLE).answer().text());
        assertEquals("8000", evaluate(text, whole / 2).answer().text());
    }

    @Test
    void aPositionThatRunsOutOfTimeIsBoundedByWhatIsProved() {
        String wheel = wheel(15);
        for (String text : List.of(wheel, "-" + wheel, "1/3 - " + wheel + " + {1|0} + stalk(\"GB\")")) {
            Evaluation cut = evaluate(text, 3);
            assertEquals(Status.BOUNDED, cut.answer().status());
            assertTrue(
                    cut.answer().message().contains("is proved to satisfy"),
                    cut.answer().message());
            Interval proved = cut.estimate().interval().orElseThrow();
            String statement = cut.display().orElseThrow().text();
            assertEquals(
                    "true",
                    new Calculator().evaluate("G = " + text + "; " + statement).text(),
                    statement);
            assertFalse(proved.isPoint());
            assertEquals(Optional.empty(), cut.value());
        }
    }

    @Test
    void whatTheBoundsDecideIsExactWithoutTheValue() {
        String wheel = wheel(90);
        Evaluation cut = evaluate(wheel, 3);
        assertTrue(cut.position().isPresent());
        Dyadic above = cut.estimate().interval().orElseThrow().high().add(Dyadic.ONE);
        assertEquals("true", evaluate(wheel + " < " + above, 3).answer().text());
        assertEquals(
                "false", evaluate(wheel + " == " + above + " + *", 3).answer().text());
        assertEquals(
                "L",
                evaluate("outcome(" + above + " - " + wheel + ")", 3).answer().text());
        assertEquals(
                Status.BOUNDED, evaluate("outcome(" + wheel + ")", 3).answer().status());
        AnswerText mean = evaluate("mean(" + wheel + ")", 3).answer();
        assertEquals(Status.LIMIT, mean.status());
        assertTrue(mean.message().contains("more time"), mean.message());
    }

    @Test
    void anEvaluationShowsTheStructureOfItsInput() {
        Evaluation form = evaluate("g = {1+1, *|{0|}}", AMPLE);
        assertEquals(Optional.of("g"), form.definedName());
        assertEquals(List.of("2", "*"), texts(form.trace().options(Player.LEFT)));
        assertEquals(List.of("1"), texts(form.trace().options(Player.RIGHT)));

        Evaluation sum = evaluate("↑ - stalk(\"BR\") + 2", AMPLE);
        assertEquals(List.of(Operator.MINUS, Operator.PLUS), sum.trace().operators());
        assertEquals(
                List.of("^", "1/2", "2"),
                texts(sum.trace().operands().stream().map(GameExpr::value).toList()));
        assertEquals(Optional.empty(), sum.position());
        assertFalse(sum.trace().isForm());

        GameExpr base = evaluate("{0|2}:1", AMPLE).trace().operands().get(0);
        assertEquals(List.of("2"), texts(base.options(Player.RIGHT)));

        Evaluation outcome = evaluate("outcome(↑∗)", AMPLE);
        assertEquals(Optional.of(GameFunctions.OUTCOME), outcome.trace().function());
        assertEquals(Optional.of(Outcome.N), outcome.outcome());
        assertEquals(Optional.of(true), evaluate("↑ > 0", AMPLE).truth());
    }

    @Test
    void nimbersModeKeepsTheUsersOwnText() {
        workspace.begin(AMPLE);
        assertEquals("∗6×∗13+∗", workspace.evaluateNimbers("6*13 + 1").answer().readAs());
        assertEquals(4, workspace.evaluateNimbers("6 / 0").answer().position().orElseThrow());
        String other = workspace
                .evaluateNimbers("1 + 2^4")
                .answer()
                .notes()
                .get(0)
                .alternative()
                .orElseThrow();
        assertEquals("1 + *(2^4)", other);
        assertEquals("*17", workspace.evaluateNimbers(other).answer().text());
    }

    @Test
    void aLineUsesOnlyTheEarlierDefinitionsThatItNeeds() {
        Definitions earlier = Definitions.none(GameList.LIBRARY)
                .with("g = 1; bad = 1/0; 5")
                .with("H = g + g")
                .with("g = g + 2*5");
        workspace.begin(AMPLE);
        AnswerText answer = workspace.evaluate("g + H", earlier).answer();
        assertEquals(List.of("13", "g+H"), List.of(answer.text(), answer.readAs()));
        assertEquals(
                List.of("In the definition of g: 2*5 is read as a product. It could also mean (2 + *5)."),
                answer.notes().stream().map(Note::message).toList());
        assertEquals("g = 1; H = g + g; h", earlier.selfContained("h"));
        assertEquals("g = 4; g", earlier.selfContained("g = 4; g"));
        assertEquals(List.of("g", "bad", "H"), earlier.names());
        assertEquals(
                "In the definition of bad: This is zero, and nothing can be divided by zero.",
                workspace.evaluate("bad", earlier).answer().message());
    }

    @Test
    void eachPastedLineGetsItsOwnAnswer() {
        workspace.begin(AMPLE);
        List<Evaluation> answers = workspace.evaluateEach(
                "g = {2|\r\n-1}\r\n\r\n{0|1\r\ng = 1/0\r\ng + g", Definitions.none(GameList.LIBRARY));
        assertEquals(
                List.of("g = {2|\r\n-1} → {2|-1}", "{0|1 → ", "g = 1/0 → ", "g + g → 1"),
                answers.stream()
                        .map(each -> each.source() + " → " + each.answer().text())
                        .toList());
    }
}
