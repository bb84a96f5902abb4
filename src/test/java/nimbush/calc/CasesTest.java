package nimbush.calc;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import nimbush.calc.Answer.Status;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The case files, through the public door. A row expects a value, or after {@code !} a status, or after {@code ~} either
 * the value or an error. A refusal must have the words in {@code cause}, and point at the offset in {@code place}. A note
 * must offer a reading with the value in {@code alternative}, where {@code note} asks for any note.
 */
class CasesTest {
    private final Calculator calculator = new Calculator();
    private final CaseJudge judge = new CaseJudge();

    static List<Path> files() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("src/test/resources/cases"))) {
            return files.sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("files")
    void everyRowHolds(Path file) throws IOException {
        List<String> lines = Files.readAllLines(file);
        assertFalse(lines.size() < 2);
        String[] columns = lines.get(0).split("\t", -1);
        List<String> faults = new ArrayList<>();
        for (String line : lines.subList(1, lines.size())) {
            String[] cells = line.replace('⏎', '\n').split("\t", -1);
            Map<String, String> row = new HashMap<>();
            for (int i = 0; i < cells.length; i++) {
                if (!cells[i].isEmpty()) {
                    row.put(columns[i], cells[i]);
                }
            }
            Answer answer = calculator.evaluate(row.get("input"));
            fault(answer, row)
                    .ifPresent(fault ->
                            faults.add(line + " gave " + fault + ": " + answer.text() + answer.message() + "\n"));
        }
        assertEquals(List.of(), faults);
    }

    private Optional<String> fault(Answer answer, Map<String, String> row) {
        String expected = row.get("expected");
        if (expected.startsWith("!")) {
            return refusalFault(answer, expected.substring(1), row);
        }
        if (answer.status() != Status.EXACT) {
            return expected.startsWith("~") ? refusalFault(answer, "error", row) : Optional.of("no value");
        }
        if (row.containsKey("alternative") && !offers(answer, row.get("alternative"))) {
            return Optional.of("no such alternative");
        }
        return judge.fault(answer.text(), expected.replaceFirst("^~", ""));
    }

    private static Optional<String> refusalFault(Answer answer, String status, Map<String, String> row) {
        if (!answer.status().toString().equals(status)) {
            return Optional.of("the status " + answer.status());
        }
        if (!row.containsKey("cause") || !answer.message().contains(row.get("cause"))) {
            return Optional.of("another cause");
        }
        String place = "" + answer.position().orElseThrow();
        return place.equals(row.get("place")) ? Optional.empty() : Optional.of("the place " + place);
    }

    private boolean offers(Answer answer, String expected) {
        if (expected.equals("note")) {
            return !answer.notes().isEmpty();
        }
        return answer.notes().stream()
                .map(Answer.Note::alternative)
                .flatMap(Optional::stream)
                .map(calculator::evaluate)
                .anyMatch(other -> other.status() == Status.EXACT
                        && judge.fault(other.text(), expected).isEmpty());
    }
}
