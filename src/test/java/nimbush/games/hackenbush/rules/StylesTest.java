package nimbush.games.hackenbush.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import nimbush.base.Meter;
import nimbush.rules.Colour;
import nimbush.rules.PositionException;

/** The ways in which people and other programs write a picture. */
class StylesTest {
    /** In an edge, $1 and $2 stand for its ends and $c for its colour. */
    private record Style(String opening, String edge, String between, String closing) {
        String write(Picture picture, Random random) {
            List<String> rows = new ArrayList<>();
            for (Edge each : picture.edges()) {
                String colour = each.colour().word();
                rows.add(edge.replace("$1", PictureText.name(each.from()))
                        .replace("$2", PictureText.name(each.to()))
                        .replace("$c", random.nextBoolean() ? colour : colour.substring(0, 1)));
            }
            String text = (opening + String.join(between, rows) + closing)
                    .replace("\n", List.of("\n", "\r\n", "\r", "\n\n").get(random.nextInt(4)));
            return (random.nextBoolean() ? "\ufeff" : "")
                    + (random.nextBoolean() ? text : text.toUpperCase(Locale.ROOT));
        }
    }

    private static final List<Style> STYLES = List.of(
            new Style("", "$1-$2:$c", " ", ""),
            new Style("", "$1 – $2 $c", ", ", "."),
            new Style("# Edges\n", "$1 $2 $c", "\n", "\n"),
            new Style("", "$1,$2,$c", "\n", ""),
            new Style("", "$1\t$2\t$c", "\n", ""),
            new Style("", "\"$1\";\"$2\";\"$c\"", "\n", ""),
            new Style("", "$c $1 $2", "\n", ""),
            new Style("from,to,colour\n", "$1, $2, $c", "\n", "\n,,\n"),
            new Style("Color;Source;Target\n", "$c;$1;$2", "\n", ""),
            new Style("\"Vertex 1\"\t\"Edge colour\"\t\"Vertex 2\"\n", "$1\t\"$c\"\t$2", "\n", ""),
            new Style("u  v  player\n", " $1  $2  $c ", "\n", ""),
            new Style("| from | to | colour |\n|---|---|---|\n", "| $1 | $2 | $c |", "\n", ""),
            new Style("[", "($1, $2, '$c')", ", ", "]"),
            new Style("", "$1 $2 {'color': '$c'}", "\n", ""),
            new Style("graph G {\n", "  $1 -- $2 [color=\"$c\"];", "\n", "\n}"));

    private static Picture picture(Random random) {
        List<Edge> edges = new ArrayList<>();
        for (int count = 1 + random.nextInt(6); count > 0; count--) {
            edges.add(new Edge(
                    random.nextInt(15) - 3,
                    random.nextInt(15) - 3,
                    List.of(Colour.values()).get(random.nextInt(3))));
        }
        return new Picture(edges);
    }

    @Property(tries = 200)
    void everyStyleReadsAsTheSamePictureWithNoNote(@ForAll Random random) {
        Picture picture = picture(random);
        for (Style style : STYLES) {
            String text = style.write(picture, random);
            List<String> notes = new ArrayList<>();
            assertEquals(picture, PictureText.read(text, Meter.FREE, notes::add), text);
            assertEquals(List.of(), notes, text);
            assertTrue(PictureText.resembles(text), text);
        }
    }

    @Property(tries = 500)
    void damagedTextIsReadOrRefusedAtAPlaceWithinIt(@ForAll Random random) {
        Picture picture = picture(random);
        for (Style style : STYLES) {
            String whole = style.write(picture, random);
            int cut = random.nextInt(whole.length());
            String text = whole.substring(0, cut) + whole.substring(cut + 1 + random.nextInt(whole.length() - cut));
            try {
                Picture read = PictureText.read(text);
                assertEquals(read, PictureText.read(PictureText.write(read)), text);
            } catch (PositionException refusal) {
                assertTrue(refusal.length() > 0 && refusal.offset() + refusal.length() <= text.length(), text);
            }
        }
    }

    @Example
    void anExpressionDoesNotResembleAPicture() {
        for (String expression : List.of(
                "",
                "-1",
                "5/8",
                "{0, 1 | 2}",
                "g = 1; g",
                "a = 1\nb = 2\nc = 3\nmax(a, b, c)",
                "stalk(\"BR\")",
                " hackenbush('A flag\nfrom,to,colour\n0,1,b')",
                "p = '0-1:b\n1-2:r'; hackenbush(p)")) {
            assertFalse(PictureText.resembles(expression), expression);
        }
    }
}
