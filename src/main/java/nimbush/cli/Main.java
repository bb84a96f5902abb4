package nimbush.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** What {@code java -jar} runs. The jar has no widgets, so {@code eval} is its one command, and the word may be left out. */
public final class Main implements Terminal {
    private final PrintStream out = new PrintStream(System.out, true, UTF_8);
    private final PrintStream err = new PrintStream(System.err, true, UTF_8);

    private Main() {}

    public static void main(String[] arguments) {
        List<String> all = List.of(arguments);
        String command = all.isEmpty() ? "" : all.get(0);
        Main terminal = new Main();
        if (command.equals("--version")) {
            terminal.print(String.valueOf(Main.class.getPackage().getImplementationVersion()));
            return;
        }
        if (all.isEmpty() || command.equals("render")) {
            terminal.warn(
                    all.isEmpty() ? EvalCommand.HELP : "nimbush: render is in the npm package, and not in the jar.");
            System.exit(2);
        }
        System.exit(EvalCommand.run(all.subList(command.equals("eval") ? 1 : 0, all.size()), terminal));
    }

    @Override
    public boolean isFile(String name) {
        File file = new File(name);
        return file.exists() && !file.isDirectory();
    }

    @Override
    public String read(String name) throws IOException {
        return new String(
                name.equals(STANDARD_INPUT) ? System.in.readAllBytes() : Files.readAllBytes(Path.of(name)), UTF_8);
    }

    @Override
    public void print(String line) {
        out.println(line);
    }

    @Override
    public void warn(String line) {
        err.println(line);
    }
}
