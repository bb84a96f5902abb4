package nimbush.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import nimbush.browser.widget.LinkFragment;
import nimbush.element.Protocol;

/** What {@code src/test/fuzz} hands to Jazzer, which finds these methods by name. */
public final class Targets {
    private static final int THOUSANDS_OF_STEPS = 10;
    private static final int SAMPLES = 300;

    private Targets() {}

    /** The bytes are what was typed. */
    public static final class Text {
        private Text() {}

        public static void fuzzerTestOneInput(byte[] bytes) {
            Promises.inSteps(THOUSANDS_OF_STEPS).evaluate(new String(bytes, UTF_8));
        }
    }

    /** The bytes are the fragment of a link to widget.html. */
    public static final class Fragment {
        private Fragment() {}

        public static void fuzzerTestOneInput(byte[] bytes) {
            Map<String, String> state = new TreeMap<>();
            for (String pair :
                    LinkFragment.read(new String(bytes, UTF_8)).query().split("&", -1)) {
                String[] sides = (pair + (pair.contains("=") ? "" : "=")).split("=", 2);
                if (sides[0].equals("expr") || Visitor.ATTRIBUTES.containsKey(sides[0])) {
                    // A browser leaves a bad escape as it is.
                    state.putIfAbsent(
                            sides[0], URLDecoder.decode(sides[1].replaceAll("%(?!\\p{XDigit}{2})", "%25"), UTF_8));
                }
            }
            String widget = state.getOrDefault("widget", "");
            Promises.inSteps(THOUSANDS_OF_STEPS)
                    .show(Visitor.WIDGETS.contains(widget) ? widget : "embed", state, List.of());
        }
    }

    /** The first byte says what the rest is: a picture file, a saved game, a fenced block or a calculator's history. */
    public static final class Stored {
        private Stored() {}

        public static void fuzzerTestOneInput(byte[] bytes) {
            if (bytes.length == 0) {
                return;
            }
            String text = new String(bytes, 1, bytes.length - 1, UTF_8);
            List<String> open = List.of(Protocol.OPEN + " " + text);
            Promises engine = Promises.inSteps(THOUSANDS_OF_STEPS);
            switch (Math.floorMod(bytes[0], 4)) {
                case 0 -> engine.show("hackenbush", Map.of(), open);
                case 1 -> engine.show("play", Map.of(), open);
                case 2 -> engine.show("block", Map.of("expr", text), List.of());
                default -> engine.show("calculator", Map.of("expr", "g", Protocol.HISTORY, text), List.of());
            }
        }

        private static String sample(int number, Typist typist) {
            return (char) (number % 4)
                    + switch (number % 4) {
                        case 0 -> number % 8 == 0 ? typist.picture() : "from,to,colour\n0,1,blue\n1,2,red\n";
                        case 1 -> "first: left\nside: both\nending: misere\nmoves: 1.1\nexpr: " + typist.position();
                        case 2 ->
                            "@" + typist.oneOf(Visitor.WIDGETS) + "\n@compact\n@caption A game\n" + typist.expression();
                        default ->
                            "nimbush history " + (1 + typist.below(2)) + "\u001eg\u001fg = " + typist.game(1)
                                    + "\u001f0\u001e\u001f" + typist.expression() + "\u001f1";
                    };
        }
    }

    /** Writes the samples that Jazzer starts from, into a folder for each target within the one that is named. */
    public static void main(String[] arguments) throws IOException {
        Path texts = Files.createDirectories(Path.of(arguments[0], "Text"));
        Path fragments = Files.createDirectories(Path.of(arguments[0], "Fragment"));
        Path stored = Files.createDirectories(Path.of(arguments[0], "Stored"));
        Typist typist = new Typist(1, false);
        for (int sample = 0; sample < SAMPLES; sample++) {
            Files.write(texts.resolve("sample-" + sample), typist.expression().getBytes(UTF_8));
            Visitor visitor = new Visitor(typist);
            StringBuilder fragment = new StringBuilder("widget=" + visitor.widget);
            visitor.state.forEach((name, value) -> fragment.append('&' + name + '=' + URLEncoder.encode(value, UTF_8)));
            Files.writeString(fragments.resolve("sample-" + sample), fragment);
            Files.write(
                    stored.resolve("sample-" + sample),
                    Stored.sample(sample, typist).getBytes(UTF_8));
        }
    }
}
