package nimbush.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import nimbush.widgets.Catalogue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a view passes over in an attribute or a field, it says. */
class AttributesTest {
    private static Session open(String widget, String... attributes) {
        return new Session(Catalogue.view(widget), attributes);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
            value      @ view     @ equaton      @ which is ignored. It takes one of: value, equation
            play       @ first    @ Right        @ which is ignored. It takes one of: left, right.
            play       @ show     @ values,moves @ but only these words count
            tree       @ day      @ 200000       @ so the nearest is used. It takes a whole number from 0 to 100,000.
            tree       @ terms    @ 1e2          @ which is ignored.
            calculator @ day      @ 4            @ so the nearest is used. It takes a whole number from 0 to 3.
            calculator @ readonly @ false        @ but it counts whatever it holds.
            hackenbush @ hide     @ no           @ but it takes only: answer, branches.
            nimbers    @ theme    @ <b>          @ which is ignored.
            """)
    void aBadAttributeIsNamedForAsLongAsItStays(String widget, String name, String value, String fault) {
        Session session = open(widget, "expr", "1", name, value).act("point ");
        session.reads("The attribute " + name + " is “" + value + "”, " + fault);
        assertFalse(session.has("b"));
    }

    @Test
    void aMisspeltHideStillHidesAndCanBeSwitchedOff() {
        Session bush = open("hackenbush", "expr", "5/8", "hide", "anwser");
        bush.reads("Hidden.");
        assertEquals("", bush.act("toggle hide answer").get("hide"));
    }

    @Test
    void bothPlayersCutsCanBeMarkedByOneWord() {
        assertEquals(
                "left right",
                open("hackenbush", "expr", "0-1:g", "mark", "both").get("mark"));
    }

    @Test
    void aBlockNamesTheLinesThatItHasNoUseFor() {
        assertEquals(
                "Ignored, as neither a widget nor an attribute of cgt-tree: “@dya”.",
                open("block", "expr", "@tree\n@dya 3\n@readonly\n5/8").get("_damage"));
        assertEquals("", open("block", "expr", "@tree\n@day 3\n5/8").get("_damage"));
    }

    @Test
    void aCompactTreeSaysWhyItShowsNoNumber() {
        open("tree", "expr", "*", "compact", "").reads("has no place in this tree");
        open("tree", "expr", "1/0", "compact", "").reads("divided by zero");
    }

    @Test
    void commasInTheFieldForHeapsAreThousandsOnlyWhereAZeroFollowsOne() {
        Session heaps = open("nimbers", "expr", "heap(\"1,2\", 5)");
        assertEquals("heap(\"1,2\", 250000)", heaps.act("set _sizes 250,000").get("expr"));
        assertFalse(heaps.text().contains(" heaps. For one"));
        assertEquals("heap(\"1,2\", 5, 7, 100)", heaps.act("set _sizes 5,7,100").get("expr"));
        heaps.act("set _sizes 100,200").reads("100,200 is read as 2 heaps.");
        assertEquals("heap(\"1,2\", 100200)", heaps.press("Use").get("expr"));
    }

    @Test
    void aSizeIsNotMadeOfWhateverDigitsWereTyped() {
        Session plot = open("nimbers", "expr", "period(\"kayles\")", "view", "plot");
        assertEquals("1000", plot.act("set size 1,000").get("size"));
        plot.act("set size 10^6").reads("“10^6”, which is ignored.");
        open("nimbers", "expr", "2 × 3", "size", "10").reads("the size 10 is ignored");
    }

    @Test
    void aSheetDoesNotDropATitle() {
        open("embed", "widget", "sheet", "expr", "# One\n1\n# Two\n2").reads("has one title");
    }
}
