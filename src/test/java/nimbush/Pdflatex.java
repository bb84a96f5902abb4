package nimbush;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Real pdflatex, for the thorough run. What it makes stays in target/latex, to be looked at. */
public final class Pdflatex {
    private Pdflatex() {}

    public static boolean isWanted() {
        return System.getProperty("thorough") != null;
    }

    /** Sets an article, fails on an error or a missing character, and returns the lines of the log. */
    public static List<String> compile(String name, String preamble, String body)
            throws IOException, InterruptedException {
        Path folder = Files.createDirectories(Path.of("target/latex"));
        Files.writeString(
                folder.resolve(name + ".tex"),
                "\\documentclass{article}" + preamble + "\n\\begin{document}\n" + body + "\n\\end{document}\n");
        Process process;
        try {
            process = new ProcessBuilder("pdflatex", "-interaction=batchmode", "-no-shell-escape", name + ".tex")
                    .directory(folder.toFile())
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException e) {
            return abort("there is no pdflatex on the PATH");
        }
        int status = process.waitFor();
        Path file = folder.resolve(name + ".log");
        List<String> log = Files.readAllLines(file, ISO_8859_1);
        List<String> faults = log.stream()
                .filter(line -> line.startsWith("!")
                        || line.startsWith("Missing character")
                        || line.contains("invalid in math mode"))
                .toList();
        assertEquals(List.of(), faults, file.toString());
        assertEquals(0, status, file.toString());
        return log;
    }
}
