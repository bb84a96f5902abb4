package nimbush.draw;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.StringReader;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import javax.xml.parsers.DocumentBuilderFactory;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.CharRange;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Document;
import org.xml.sax.InputSource;

class ExportTest {
    private static FlatScene labelled(String text) {
        MarkStyle.Paint black = new MarkStyle.Paint(0, 1);
        FlatScene.Inked label = new FlatScene.Inked(
                new Mark.Label("", Spot.ORIGIN, text, 12),
                new MarkStyle(black, MarkStyle.Paint.NONE, 0, List.of(), false));
        return new FlatScene(new Size(100, 100), text, text, black, List.of(label));
    }

    @Property(tries = 200)
    void aLabelStaysTextInSvg(
            @ForAll @CharRange(from = ' ', to = '~') @Chars({'ω', '↑'}) @StringLength(max = 30) String text)
            throws Exception {
        Document svg = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new InputSource(new StringReader(SvgFile.of(labelled(text), ""))));
        assertEquals(text, svg.getElementsByTagName("text").item(0).getTextContent());
        assertEquals(6, svg.getElementsByTagName("*").getLength());
    }

    @Property(tries = 200)
    void aLabelStaysTextInTex(@ForAll @CharRange(from = 0, to = '~') @StringLength(max = 30) String text) {
        String tex = TexText.of(text);
        Set<String> harmless = Set.of("\\backslash", "\\sim", "\\hat", "\\ast");
        Pattern.compile("\\\\[a-zA-Z]+")
                .matcher(tex)
                .results()
                .forEach(word -> assertTrue(harmless.contains(word.group()), tex));
        String bare = tex.replaceAll("\\\\([a-zA-Z]+|.)", "");
        assertFalse(bare.matches("(?s).*[%#&_^~\n].*"), tex);
        assertEquals(bare.replace("{", "").length(), bare.replace("}", "").length(), tex);
    }

    @Test
    void aPictureSaysItsWidthAndIsNoTallerThanAPage() {
        FlatScene small = new FlatScene(new Size(379, 100), "", "", MarkStyle.Paint.NONE, List.of());
        assertTrue(Tikz.of(small).contains("% It is 9.99cm wide"));
        assertTrue(Tikz.of(small).contains("\\def\\nimbushwidth{9.99cm}"));
        FlatScene tall = new FlatScene(new Size(379, 2000), "", "", MarkStyle.Paint.NONE, List.of());
        assertTrue(Tikz.of(tall).contains("\\def\\nimbushwidth{3.33cm}"));
    }

    @Test
    void theItalicsOfAFormulaAreLettersInTex() {
        assertEquals("$G$$x$${\\omega}$", TexText.of("𝐺𝑥𝜔"));
    }

    @Test
    void theLinkCannotLeaveItsComment() {
        assertTrue(Tikz.of(labelled("a\n\\input{x}\r\\b"))
                .lines()
                .filter(line -> line.contains("\\input"))
                .allMatch(line -> line.startsWith("%")));
    }
}
