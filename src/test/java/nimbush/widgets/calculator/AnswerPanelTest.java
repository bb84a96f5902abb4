package nimbush.widgets.calculator;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import nimbush.ui.Session;
import org.junit.jupiter.api.Test;

class AnswerPanelTest {
    private static final List<String> VIEWS = List.of("working", "tree", "canonical", "thermograph", "line", "days");

    private static List<String> measures(String expr) {
        return new Session("expr", expr).texts("div[class=fact]");
    }

    @Test
    void theWinnerOfOneStartIsNotCalledAnOutcome() {
        new Session("expr", "leftstarts(*)").reads("When Left starts, Left wins.");
    }

    @Test
    void theSizeOfAHeapHasNoWinner() {
        for (String size : List.of("13 ⊕ 12 ⊕ 8", "mex{0,1,2,4,7}", "nimprod(4, 6)")) {
            assertFalse(new Session("expr", size).text().contains("Left wins"), size);
        }
        new Session("expr", "*13 ⊕ *12").reads("The first player wins");
    }

    @Test
    void onlyTheMeasuresThatApplyAreGiven() {
        assertEquals(
                List.of("Birthday3", "Left stop2", "Right stop−1/2", "Mean3/4", "Temperature5/4"),
                measures("{2|-1/2}"));
        assertEquals(List.of("Birthday4", "Mean5/8", "Temperature−1/8"), measures("5/8"));
        assertTrue(measures("^^*").contains("Atomic weight2"));
        assertFalse(new Session("expr", "mean({2|0})").has(".fact"));
    }

    @Test
    void theOtherReadingReplacesOnlyItsOwnLine() {
        Session session = new Session().keep("g = 1").type("g + 1\n2*3\n7").act("line 2");
        assertEquals("6", session.answer());
        session.press("Use ");
        assertEquals("g + 1\n2 + *3\n7", session.get("_typed"));
    }

    @Test
    void aMisspeltNameFromTheHistoryIsSuggested() {
        assertEquals(
                "3",
                new Session()
                        .keep("garden = 3")
                        .type("gardne")
                        .press("Use garden")
                        .answer());
    }

    @Test
    void theWordAtTheCaretIsCompleted() {
        Session session = new Session().keep("tempo = 1").type("1 +  + 2").type("1 + te + 2");
        assertEquals(
                List.of("tempo", "temperature("),
                session.values("data-complete").subList(0, 2));
        assertFalse(session.type("\\te").has("[data-complete]"));
        session.type("cool((1), ").reads("cool(G, t)");
    }

    @Test
    void theFullFormIsOneClickAway() {
        Session session = new Session("expr", "^^").press("Full form");
        session.reads("{0|↑∗}= {0|{0,∗|0}}");
    }

    @Test
    void aHugeFormIsFoldedUntilItIsAskedFor() {
        Session session = new Session("expr", "{9|{5|1}} + {7|{3|0}} + {4|{2|-3}} + {{8|6}|-1} + {{5|2}|-4}");
        String folded = session.text(".spelt.value");
        assertTrue(folded.length() < 250 && folded.contains("…"), folded);
        String unfolded = session.press("Unfold").text(".spelt.value");
        assertTrue(unfolded.length() > 2 * folded.length());
    }

    @Test
    void copiedTextStandsAlone() {
        Session session = new Session().keep("g = {2|0}").type("compare(g, 1)");
        assertEquals("true", new Session("expr", session.copied("Copy text")).answer());
    }

    @Test
    void aNumberAndAPictureLeadToTheirOwnPages() {
        assertEquals(
                List.of(
                        "embed.html",
                        "tree.html#expr=1%2F2",
                        "hackenbush.html#expr=1%2F2&view=play",
                        "play.html#expr=%7B0+%7C+1%7D"),
                new Session("expr", "{0|1}").values("href"));
        new Session("expr", "stalk(\"GB\")").reads("Open in Hackenbush");
    }

    @Test
    void everyViewHasSomethingToSayOfEveryKindOfAnswer() {
        List<String> inputs = List.of(
                "",
                ";",
                "{|}",
                "1/3",
                "1/3 + *",
                "{1/3|2/5}",
                "{4/3|1/3}",
                "*1000000",
                "*(2^100)",
                "↑¹⁰⁰⁰",
                "2^5000",
                "1000000^",
                "+-(2^300)",
                "+-(1/2^300)",
                "true",
                "L",
                "outcome(^) == L",
                "0 < ^ < 1",
                "signs(5/8)",
                "nimbers(2 + 3)",
                "3 ⊕ 5",
                "mex()",
                "g = \"BR\"",
                "g = \"BR\"; stalk(g)",
                "1/0",
                "w",
                "{1|",
                "2^2^99",
                "-stalk(\"GB\")",
                "{*0,...,*250}",
                "{*0,...,*7|*1000}",
                "1:1:-1",
                "g = 1; g = g; g",
                "cool(+-2, 1)",
                "{".repeat(200) + "|0}".repeat(200),
                "{0|".repeat(200) + "-1" + "}".repeat(200));
        Session session = new Session();
        for (String input : inputs) {
            for (String view : VIEWS) {
                session.act("set view " + view, "set expr " + input, "flip form");
                String tab = session.text(".tab");
                assertTrue(tab.length() > 40 && !tab.contains("within the limits"), input + " " + view + ": " + tab);
                assertTrue(session.markup().length() < 300_000, input + " " + view);
            }
        }
    }

    @Test
    void whatTheReaderTypesStaysText() {
        String hostile = "</textarea><img src=x onerror=\"alert(1)\">";
        Session session = new Session("view", "days", "day", "3").keep("g = \"<img src='x'>\"");
        session.reads("<img src='x'>");
        session.act("set search " + hostile, "flip " + hostile, "node " + hostile);
        for (String view : List.of("days", "working", "tree", hostile)) {
            for (String input : List.of(hostile, "1\n" + hostile, "stalk(g)")) {
                session.act("set view " + view).type(input);
                assertFalse(session.has("img, [style], [onerror]"), session.markup());
            }
        }
    }
}
