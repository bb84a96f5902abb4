package nimbush.browser;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import nimbush.calc.Calculator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Document;

class ExportIT {
    private static final int BLUE = 0x1f62d0;

    @RegisterExtension
    final Reader reader = new Reader();

    @TempDir
    Path folder;

    private Document svg(String name) throws Exception {
        return DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(reader.download("SVG", folder.resolve(name)).toFile());
    }

    @Test
    @EveryBrowser
    void aFigureIsSavedOnWhiteInEachFormatWithItsLink() throws Exception {
        reader.prefer("dark");
        reader.open("hackenbush", "expr", "stalk(\"BRG\")", "mark", "left");
        reader.press("Export");

        Document svg = svg("nimbush-hackenbush.svg");
        assertTrue(svg.getElementsByTagName("desc").item(0).getTextContent().endsWith("&mark=left"));
        String text = Files.readString(folder.resolve("nimbush-hackenbush.svg"));
        assertTrue(text.contains("stroke=\"#1f62d0\"")
                && text.contains("stroke-dasharray")
                && text.contains("data:font/woff2"));
        assertFalse(text.contains("class=") || text.contains("style=") || text.contains("var("));

        BufferedImage png = ImageIO.read(
                reader.download("PNG", folder.resolve("nimbush-hackenbush.png")).toFile());
        assertEquals(2 * Integer.parseInt(svg.getDocumentElement().getAttribute("width")), png.getWidth());
        assertEquals(-1, png.getRGB(0, 0));
        assertTrue(IntStream.of(png.getRGB(0, 0, png.getWidth(), png.getHeight(), null, 0, png.getWidth()))
                .anyMatch(rgb -> (rgb & 0xffffff) == BLUE));

        String tikz = Files.readString(reader.download("TikZ", folder.resolve("nimbush-hackenbush.tex")));
        assertTrue(tikz.contains("{RGB}{31,98,208}") && tikz.chars().allMatch(c -> c < 128));
        assertEquals(
                new Calculator().evaluate("stalk(\"BRG\")").latex(),
                reader.named("button", "Copy as LaTeX").getDomAttribute("data-copy"));
    }

    @Test
    void aHostileLabelStaysText() throws Exception {
        reader.open("embed", "widget", "value", "way", "image", "expr", "</text><script>x</script>\\input{y}%");
        reader.script(
                "arguments[0].onclick = ({currentTarget}) => (currentTarget.dataset.export = 'card.svg')",
                reader.named("button", "Save the image"));
        Document svg = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(reader.download("Save the image", folder.resolve("card.svg"))
                        .toFile());
        assertEquals(0, svg.getElementsByTagName("script").getLength());
        assertEquals(
                "</text><script>x</script>\\input{y}%",
                svg.getElementsByTagName("text").item(0).getTextContent());
    }

    @Test
    void aHiddenAnswerIsNotOffered() {
        reader.open("hackenbush", "expr", "stalk(\"BR\")", "hide", "");
        reader.press("Export");
        reader.named("button", "SVG");
        reader.counts(0, ".export [data-copy]");
    }
}
