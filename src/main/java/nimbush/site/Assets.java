package nimbush.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;

/**
 * The scripts, styles and fonts. Each compiled program is wrapped in a function and handed to {@code nimbush.js}, which
 * can then call it or make a worker of its source, with no global and no fetch.
 *
 * @param address the folder where the site is published, or nothing
 */
record Assets(Path web, Path compiled, String address) {
    Map<String, byte[]> files() throws IOException {
        StyleSheets styles = new StyleSheets(web.resolve("css"));
        String widgetCss = styles.widgets();
        String mathFont =
                Base64.getEncoder().encodeToString(Files.readAllBytes(web.resolve("fonts/stix-two-math.woff2")));
        Map<String, String> texts = new TreeMap<>();
        texts.put("nimbush.js", withoutComments(script("nimbush.js")));
        texts.put("nimbush-engine.js", script("engine.js") + "(" + factory("engine.js") + ");\n");
        texts.put("nimbush-light.js", provide(factory("light.js")));
        texts.put(
                "nimbush-widgets.js",
                provide("{widgets: " + factory("widgets.js") + ", address: " + literal(address) + "}"));
        texts.put("nimbush-style.js", provide(literal(widgetCss)));
        texts.put("nimbush-light-style.js", provide(literal(styles.lightWidgets())));
        texts.put("nimbush.css", widgetCss);
        texts.put(
                "nimbush-font.css",
                Files.readString(web.resolve("css/font.css")).replace("BASE64", mathFont));
        texts.put("nimbush-export.js", provide("(" + factory("export.js") + ")()"));
        texts.put("nimbush-wasm.js", provide(wasm()));
        texts.put("nimbush-font.js", provide(literal(mathFont)));
        texts.put("widget.css", Files.readString(web.resolve("css/frame.css")));
        texts.put("site.css", styles.site());
        texts.put("site.js", script("site.js"));
        Map<String, byte[]> files = new TreeMap<>();
        texts.forEach((name, text) -> files.put(name, text.getBytes(UTF_8)));
        for (Path font : list(web.resolve("fonts"))) {
            files.put("fonts/" + font.getFileName(), Files.readAllBytes(font));
        }
        for (String name : List.of("icon.svg", "NOTICES.txt")) {
            files.put(name, Files.readAllBytes(web.resolve(name)));
        }
        return files;
    }

    static List<Path> list(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        }
    }

    /** Comments and indentation are a sixth of the download. No string of ours holds the signs that open a comment. */
    private static String withoutComments(String source) {
        return source.replaceAll("(?s)/\\*.*?\\*/", "")
                .replaceAll("(?m)^\\s*//.*", "")
                .replaceAll("\\s*\\n\\s*", "\n");
    }

    private String script(String name) throws IOException {
        return Files.readString(web.resolve("scripts").resolve(name));
    }

    private String factory(String name) throws IOException {
        return "function () {\nconst exports = {};\n" + ascii(Files.readString(compiled.resolve(name)))
                + "\nreturn exports;\n}";
    }

    private String wasm() throws IOException {
        return "{makeEngine: function (base64) {\n" + Files.readString(compiled.resolve("wasm-runtime.js"))
                + "\nconst load =\n" + script("wasm.js") + ";\nreturn load(base64);\n}, base64: "
                + literal(Base64.getEncoder().encodeToString(gzip(compiled.resolve("engine.wasm")))) + "}";
    }

    private static String provide(String value) {
        return "document.currentScript.provide(" + value + ");\n";
    }

    private static byte[] gzip(Path file) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (GZIPOutputStream gzip = new GZIPOutputStream(bytes)) {
            Files.copy(file, gzip);
        }
        return bytes.toByteArray();
    }

    private static String literal(String text) {
        return '"' + ascii(text.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n")) + '"';
    }

    /** A script is read in the encoding of the page that loads it, and only ASCII is the same in all of them. */
    private static String ascii(String script) {
        StringBuilder ascii = new StringBuilder();
        script.chars().forEach(c -> ascii.append(c < 128 ? Character.toString(c) : String.format("\\u%04x", c)));
        return ascii.toString();
    }
}
