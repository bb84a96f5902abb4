package nimbush.calc;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WordedQuestionTest {
    private final Calculator calculator = new Calculator();

    private List<String> offers(String question) {
        Answer answer = calculator.evaluate(question);
        assertEquals("error", answer.status().toString());
        return answer.notes().stream()
                .flatMap(note -> note.alternative().stream())
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
            Find the birthday of 5/8.                          @ 4
            On which day is 5/8 born?                          @ 4
            birthday -5/8                                      @ 4
            1. Find the canonical form of {0,*|0}.             @ ^*
            (a) What is the temperature of {4|1||−2}?          @ 9/4
            t({4|1||−2})                                       @ 9/4
            Find the mean value of $\\{5 \\mid 1\\}$.       @ 3
            sign expansion of −11/4                            @ stalk("- - - + -")
            Find the simplest number between 1/4 and 1         @ 1/2
            Is ↑ > ∗?                                          @ false
            Is ↑∗ positive?                                    @ false
            Show that ↑ + ↑ is greater than ∗.                 @ true
            {3|-1} cooled by 2                                 @ 1+*
            Compute the nim-sum of 13, 12 and 8.               @ 9
            Who wins Nim with heaps 1, 1, and 1?               @ N
            Who wins Nim with heaps 1, 1, and 1 in misère play? @ P
            Who wins nim(1,2) if Right starts?                 @ R
            Domineering 2 × 3                                  @ {2|-1/2}
            What is the value of the 3x3 Domineering board?    @ +-1
            G = {2|0}; Find the mean of G                      @ 1
            """)
    void theFormulaThatIsOfferedAnswersTheQuestion(String question, String answer) {
        assertEquals(
                List.of(answer),
                offers(question).stream()
                        .map(formula -> calculator.evaluate(formula).text())
                        .toList());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Find the negative of {1|0}",
                "Who loses nim(1,2)?",
                "Find a number between 1 and 0",
                "Find the birthday of {1|",
                "Find the"
            })
    void nothingIsOfferedUnlessEveryWordIsUnderstood(String question) {
        assertEquals(List.of(), offers(question));
    }
}
