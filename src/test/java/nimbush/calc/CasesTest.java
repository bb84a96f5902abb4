package nimbush.calc;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import nimbush.calc.Answer.Status;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The case files, through the public door. */
class CasesTest {
    private static final Pattern LITERAL = Pattern.compile("true|false|[LRNP]|-?\\d+(/\\d+)?");

    private final Calculator calculator = new Calculator();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "basics",
                "nimbers",
                "games",
                "cgsuite-notation",
                "hackenbush",
                "surreals",
                "as-typed",
                "reading",
                "refusals",
                "rulesets",
                "heaps",
                "domineering",
                "transfinite",
                "transfinite-nimbers"
            })
    void everyRowHolds(String file) throws IOException {
        assertEquals(List.of(), faults(file));
    }

    private List<String> faults(String file) throws IOException {
        List<String> lines = Files.readAllLines(Path.of("src/test/resources/cases", file + ".tsv"));
        assertFalse(lines.size() < 2);
        List<String> faults = new ArrayList<>();
        for (String line : lines.subList(1, lines.size())) {
            String[] row = line.replace('⏎', '\n').split("\t", -1);
            Answer answer = calculator.evaluate(row[0]);
            if (!holds(answer, row[1])) {
                faults.add(row[0] + " gave " + answer.text() + answer.message() + "\n");
            } else if (answer.status() == Status.EXACT
                    && row.length > 2
                    && !row[2].isEmpty()
                    && !offers(answer, row[2])) {
                faults.add(row[0] + " does not offer " + row[2] + "\n");
            }
        }
        return faults;
    }

    private boolean offers(Answer answer, String expected) {
        if (expected.equals("note")) {
            return !answer.notes().isEmpty();
        }
        return answer.notes().stream()
                .map(Answer.Note::alternative)
                .flatMap(Optional::stream)
                .map(calculator::evaluate)
                .anyMatch(other -> holds(other, expected));
    }

    private boolean holds(Answer answer, String expected) {
        if (expected.startsWith("~")) {
            return holds(answer, "!error") || holds(answer, expected.substring(1));
        }
        if (expected.startsWith("!")) {
            return answer.status().toString().equals(expected.substring(1))
                    && !answer.message().isEmpty();
        }
        if (answer.status() != Status.EXACT || expected.equals("?")) {
            return answer.status() == Status.EXACT;
        }
        return LITERAL.matcher(expected).matches()
                ? answer.text().equals(expected)
                : calculator
                        .evaluate("(" + answer.text() + ") == (" + expected + ")")
                        .text()
                        .equals("true");
    }
}
