package nimbush.calc;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import nimbush.Pdflatex;
import nimbush.games.GameList;
import nimbush.language.eval.Evaluation;
import nimbush.language.eval.Workspace;
import nimbush.ui.Session;
import nimbush.widgets.calculator.CalculatorView;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The LaTeX of answers and of inputs, in the programs that people paste it into. */
class LatexTest {
    private static final int LONGEST = 2000;

    /** The ordinary run takes this many rows from each case file, evenly spaced. */
    private static final int ROWS = 30;

    private static final List<String> AWKWARD = List.of(
            "stalk(\"B^w R^2\")",
            "stalk(\"B^ω R^(ω·2)\")",
            "stalk(\"B^ω²\")",
            "signs(w/2)",
            "signs(1/3)",
            "domineering(\"##.|..#|...\")",
            "domineering(\"#..\n\n...\")",
            "hackenbush(\"0-1:b\n1-2:r\")",
            "domineering(\"□□■|□□□\")",
            "clobber(\"●○●|…\")",
            "rewrite(\"x. → .x, xo ⇒ .x\", \"o. ↦ .o, ox ⟶ .o\", \"xo\")",
            "heap(\"1、2、3、⋯、9\", 12) + heap(\"0•07\", 5) + heap(\"0⋅137\", 5)",
            "hackenbush(\"0‐1:b 1‑2:r 2‒3:b 3―4:g 4–5:r 5—6:b\")",
            "* !>= 0",
            "* !<= 0",
            "1 !< 0",
            "Α = 1; Ω_1 = 2; Α + Ω_1",
            "é = 1; é + 1",
            "α' = 2; x_α = 3; α'^2 + x_α",
            "x = 2; pi x w");

    private static final Set<String> FORMULAS = new TreeSet<>();

    /** From the LaTeX of an input or an answer to the same in plain notation. */
    private static final Map<String, String> MEANINGS = new TreeMap<>();

    @BeforeAll
    static void print() throws IOException {
        List<String> inputs = new ArrayList<>(AWKWARD);
        try (Stream<Path> files = Files.list(Path.of("src/test/resources/cases"))) {
            for (Path file : files.sorted().toList()) {
                List<String> rows = Files.readAllLines(file);
                for (int i = 1; i < rows.size(); i += Pdflatex.isWanted() ? 1 : 1 + rows.size() / ROWS) {
                    inputs.add(rows.get(i).replace('⏎', '\n').split("\t", -1)[0]);
                }
            }
        }
        Workspace workspace = new Workspace(GameList.LIBRARY);
        for (String input : inputs) {
            workspace.begin(60_000);
            Evaluation evaluation = workspace.evaluate(input);
            assertTrue(
                    evaluation.isExact() || !AWKWARD.contains(input),
                    input + ": " + evaluation.answer().message());
            if (evaluation.isExact()) {
                String asked = evaluation.input().orElseThrow().latex();
                Stream.of(asked, evaluation.answer().latex())
                        .filter(latex -> latex.length() <= LONGEST)
                        .forEach(FORMULAS::add);
                if (input.contains("\"") || evaluation.answer().text().contains("\"") || AWKWARD.contains(input)) {
                    MEANINGS.put(asked, input);
                    MEANINGS.put(
                            evaluation.answer().latex(), evaluation.answer().text());
                }
            }
        }
    }

    @Test
    void itReadsBack() {
        Calculator calculator = new Calculator();
        List<String> faults = new ArrayList<>();
        MEANINGS.forEach((latex, text) -> {
            Answer answer = calculator.evaluate(latex);
            if (answer.text().isEmpty()
                    || !answer.text().equals(calculator.evaluate(text).text())) {
                faults.add(latex + " gave " + answer.text() + answer.message());
            }
        });
        assertEquals(List.of(), faults);
    }

    @Test
    void aCaretInTextModeStillReads() {
        assertEquals(
                "w",
                new Calculator()
                        .evaluate("\\mathrm{stalk}(\\texttt{\"B\\textasciicircum{}w\"})")
                        .text());
    }

    @Test
    void katexAndMathJaxSetIt(@TempDir Path folder) throws IOException, InterruptedException {
        String modules = System.getenv("NODE_PATH");
        assumeTrue(modules != null && Files.exists(Path.of(modules, "katex")), "src/test/run installs the libraries");
        Path file = Files.write(folder.resolve("formulas"), FORMULAS);
        Process node = new ProcessBuilder("node", "src/test/resources/latex/typeset.js", file.toString())
                .redirectErrorStream(true)
                .start();
        assertEquals("", new String(node.getInputStream().readAllBytes(), UTF_8));
        assertEquals(0, node.waitFor());
    }

    @Test
    void pdflatexSetsACopiedWorking() throws IOException, InterruptedException {
        assumeTrue(Pdflatex.isWanted(), "only the thorough run needs TeX");
        String workings = Stream.of(
                        "{{3|1/2}, * | -1, {0|-2}}",
                        "{^, * | ^}",
                        "tiny(2) + ^* > 0",
                        "1/2 × 3/4",
                        "(w + 1)(w - 1)",
                        "domineering(\"#..|...\") + nim(2)",
                        "stalk(\"B^w R\") + 1")
                .map(input -> new Session(new CalculatorView(), "view", "working", "expr", input))
                .map(session -> session.copied("Copy working as LaTeX"))
                .collect(joining("\n\n"));
        Pdflatex.compile("workings", "\\usepackage{amssymb}", workings);
    }

    @Test
    void pdflatexSetsIt() throws IOException, InterruptedException {
        assumeTrue(Pdflatex.isWanted(), "only the thorough run needs TeX");
        Pdflatex.compile(
                "formulas",
                "\\usepackage{amssymb}",
                FORMULAS.stream().map(latex -> "$" + latex + "$").collect(joining("\n\n")));
    }
}
