package nimbush.benchmark;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.zip.GZIPOutputStream;
import nimbush.browser.Chromium;

/** What a reader downloads, gzipped. EmbeddingIT checks that a post asks for no other file. */
public final class Sizes {
    /** For a post with a value and a Hackenbush picture. */
    public static final List<String> POST = List.of(
            "nimbush.js", "nimbush-widgets.js", "nimbush-light-style.js", "nimbush-light.js", "nimbush-font.js");

    /** For a post that {@code nimbush render} has drawn, and that is only read. */
    public static final List<String> RENDERED =
            List.of("nimbush.js", "nimbush-widgets.js", "nimbush.css", "nimbush-font.css");

    private static final List<String> FULL =
            List.of("nimbush.js", "nimbush-widgets.js", "nimbush-style.js", "nimbush-wasm.js", "nimbush-font.js");

    private Sizes() {}

    static void report(Report table) {
        report(table, "`nimbush.js`", List.of("nimbush.js"), Optional.of(10));
        report(table, "A rendered post that is only read, without its own HTML", RENDERED, Optional.of(80));
        report(table, "A post with a value and a Hackenbush picture, on the light engine", POST, Optional.of(400));
        report(table, "Any other post", FULL, Optional.empty());
    }

    private static void report(Report table, String name, List<String> files, Optional<Integer> target) {
        double size = kilobytes(files);
        String verdict =
                target.map(most -> Report.verdict(most + " kB", size <= most)).orElse("");
        table.row("Sizes", List.of("Download", "Gzipped", "Target"), List.of(name, Math.round(size) + " kB", verdict));
    }

    public static double kilobytes(List<String> files) {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        for (String name : files) {
            try (GZIPOutputStream gzip = new GZIPOutputStream(all)) {
                Files.copy(Chromium.WWW.resolve(name), gzip);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return all.size() / 1000.0;
    }
}
