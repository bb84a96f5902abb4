package nimbush.calc;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import nimbush.calc.Answer.Note;
import nimbush.calc.Answer.Status;

/** What holds for every input. */
class LawsTest {
    private final Calculator calculator = new Calculator();

    @Provide
    Arbitrary<String> values() {
        return Expressions.values();
    }

    @Provide
    Arbitrary<String> shortGames() {
        return Expressions.shortGames();
    }

    @Provide
    Arbitrary<String> garbage() {
        return Arbitraries.oneOf(
                Expressions.jumbles(),
                Expressions.slips(),
                Arbitraries.strings().ofMaxLength(8));
    }

    private Answer exact(String input) {
        Answer answer = calculator.evaluate(input);
        assertEquals(Status.EXACT, answer.status(), () -> input + ": " + answer.message());
        return answer;
    }

    private boolean holds(String statement) {
        return Boolean.parseBoolean(exact(statement).text());
    }

    @Property(tries = 400)
    void everythingPrintedReadsBack(@ForAll("values") String input) {
        Answer answer = exact(input);
        for (String printed : List.of(answer.text(), answer.unicode(), answer.latex(), answer.readAs())) {
            assertTrue(holds("a = " + printed + "; b = " + input + "; a == b"), printed);
            assertEquals(List.of(), clashes(exact(printed)), printed);
        }
        assertTrue(answer.text().chars().allMatch(c -> c >= ' ' && c <= '~'), answer.text());
        assertFalse(answer.text().contains("{{"), answer.text());
    }

    private static List<Note> clashes(Answer answer) {
        return answer.notes().stream()
                .filter(note -> !note.message().startsWith("An ordinal sum"))
                .toList();
    }

    @Property(tries = 300)
    void anAlternativeCanBeEvaluated(@ForAll("shortGames") String input) {
        for (Note note : exact(input).notes()) {
            note.alternative().ifPresent(this::exact);
        }
    }

    @Property(tries = 150)
    void valuesFormAGroup(@ForAll("values") String a, @ForAll("values") String b, @ForAll("shortGames") String c) {
        String names = "a = " + a + "; b = " + b + "; c = " + c + "; ";
        assertTrue(holds(names + "a + b == b + a"));
        assertTrue(holds(names + "a + 0 == a == -(-a)"));
        assertTrue(holds(names + "(a + c) - c == a"));
        assertEquals("0", exact(names + "a - a").text());
    }

    @Property(tries = 150)
    void theOrderIsTheOutcomeOfTheDifference(@ForAll("shortGames") String a, @ForAll("shortGames") String b) {
        String names = "a = " + a + "; b = " + b + "; ";
        String outcome = exact(names + "outcome(a - b)").text();
        assertEquals(outcome.equals("L"), holds(names + "a > b"));
        assertEquals(outcome.equals("R"), holds(names + "-a > -b"));
        assertEquals(outcome.equals("N"), holds(names + "a <> b"));
        assertEquals(outcome.equals("P"), holds(names + "a + 1/3 + ↑ == b + 1/3 + ↑"));
        assertEquals("LP".contains(outcome), holds(names + "b <= a"));
        assertEquals("LN".contains(outcome), holds(names + "a ⧐ b"));
        assertTrue(holds(exact(names + "compare(a, b)").text()));
    }

    @Property(tries = 200)
    void aUselessOptionThatIsNotDyadicChangesNoValue(@ForAll("shortGames") String a, @ForAll("shortGames") String b) {
        String names = "a = " + a + "; b = " + b + "; ";
        String value = exact(names + "{a, b - 1|b}").text();
        Answer answer = calculator.evaluate(names + "{a, b - 1, -1000/3|b}");
        assertEquals(value, answer.text());
    }

    @Property(tries = 100)
    void anOrdinalSumOfFormsIsAssociative(@ForAll("shortGames") String a, @ForAll("shortGames") String b) {
        assertTrue(holds("a = " + a + "; b = " + b + "; (a:b):* == a:(b:*) == a:b:*"));
    }

    @Property(tries = 150)
    void anAnswerDoesNotDependOnEarlierQuestions(@ForAll("values") String input) {
        assertEquals(new Calculator().evaluate(input), calculator.evaluate(input));
    }

    @Property(tries = 4000)
    void anyTextGetsAnAnswerThatReadsBackOrAMessageWithAPlace(@ForAll("garbage") String input) {
        Answer answer = calculator.evaluate(input);
        if (answer.status() == Status.EXACT) {
            assertEquals(answer.text(), exact(answer.readAs()).text(), answer.readAs());
            assertEquals(exact(answer.text()).text(), exact(answer.latex()).text(), answer.latex());
        } else {
            assertTrue(answer.message().endsWith(".") || answer.message().endsWith("?"), answer.message());
            assertTrue(answer.position().orElseThrow() <= input.length());
        }
    }
}
