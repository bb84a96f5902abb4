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

    /** Writes the samples that Jazzer starts from, into a folder for each target within the one that is named. */
    public static void main(String[] arguments) throws IOException {
        Path texts = Files.createDirectories(Path.of(arguments[0], "Text"));
        Path fragments = Files.createDirectories(Path.of(arguments[0], "Fragment"));
        Typist typist = new Typist(1, false);
        for (int sample = 0; sample < SAMPLES; sample++) {
            Files.write(texts.resolve("sample-" + sample), typist.expression().getBytes(UTF_8));
            Visitor visitor = new Visitor(typist);
            StringBuilder fragment = new StringBuilder("widget=" + visitor.widget);
            visitor.state.forEach((name, value) -> fragment.append('&' + name + '=' + URLEncoder.encode(value, UTF_8)));
            Files.writeString(fragments.resolve("sample-" + sample), fragment);
        }
    }
}
