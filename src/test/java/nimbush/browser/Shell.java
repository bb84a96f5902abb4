package nimbush.browser;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Runs programs in a folder, as a writer would. */
record Shell(Path folder) {
    record Result(int status, String out, String err) {}

    /** The file of the build that has this ending. */
    static Path built(String ending) throws IOException {
        try (Stream<Path> files = Files.list(Chromium.WWW.getParent())) {
            return files.filter(file -> file.toString().endsWith(ending))
                    .findFirst()
                    .orElseThrow();
        }
    }

    Result attempt(String input, String... command) throws IOException, InterruptedException {
        Path errors = Files.createTempFile(folder, "errors", "");
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectError(errors.toFile())
                .start();
        try (var keyboard = process.getOutputStream()) {
            keyboard.write(input.getBytes(UTF_8));
        }
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        Result result = new Result(process.waitFor(), out.strip(), Files.readString(errors));
        Files.delete(errors);
        return result;
    }

    /** The output of a program that must succeed. */
    String run(String... command) throws IOException, InterruptedException {
        Result result = attempt("", command);
        if (result.status() != 0) {
            throw new AssertionError(String.join(" ", command) + ": " + result);
        }
        return result.out();
    }

    /** Installs the npm package here with no network, and gives the path of its command. */
    String installPackage() throws IOException, InterruptedException {
        Files.writeString(folder.resolve("package.json"), "{}");
        run(
                "npm",
                "install",
                "--offline",
                "--no-audit",
                "--no-fund",
                "--no-update-notifier",
                "--cache",
                "cache",
                built(".tgz").toString());
        return folder.resolve("node_modules/.bin/nimbush").toString();
    }
}
