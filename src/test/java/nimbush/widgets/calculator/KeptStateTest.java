package nimbush.widgets.calculator;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import nimbush.ui.Session;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a link keeps, and what no press may lose. */
class KeptStateTest {
    /** Another reader, who has only the attributes. */
    private static Session following(Session session) {
        List<String> attributes = new ArrayList<>();
        for (String name : List.of("expr", "view", "day", "tax", "line", "search")) {
            if (!session.get(name).isEmpty()) {
                attributes.addAll(List.of(name, session.get(name)));
            }
        }
        return new Session(attributes.toArray(String[]::new));
    }

    private static List<String> kept(Session session) {
        return session.page().select("[data-action^=recall] > code").stream()
                .map(Element::wholeText)
                .toList();
    }

    @Test
    void aLinkKeepsEveryPlaceOfTheSlider() {
        Session session = new Session("expr", "{6, {10|5} || -1|-3}", "view", "thermograph");
        for (int step = Integer.parseInt(session.value("max")); step >= 0; step--) {
            session.act("set _cooling " + step);
            assertEquals(step == 0, session.get("tax").isEmpty());
            assertEquals(session.markup(), following(session).markup());
        }
    }

    @Test
    void aTaxNeedNotBeAPlaceOfTheSlider() {
        Session session = new Session("expr", "{4|0}", "view", "thermograph", "tax", "1/64");
        assertEquals(
                List.of("1/64"),
                session.act("set view tree", "set view thermograph").values("aria-valuetext"));
        session.act("set tax 100").reads("Cooled by 100, it is 2.");
        session.act("set tax -1").reads("“-1”, which is ignored");
        assertEquals("", session.type("{5|0}").get("tax"));
    }

    @Test
    void aCompactFigureHandsItsTaxToTheTool() {
        Session session = new Session("expr", "{4|0}", "view", "thermograph", "tax", "1", "compact", "");
        assertTrue(session.find("[href^=calculator]").attr("href").endsWith("&view=thermograph&tax=1"));
    }

    @Test
    void aLinkKeepsTheChosenLineAndTheSearch() {
        Session lines = new Session().keep("g = 5").type("g + 1\ng + 2").act("line 1");
        assertEquals("6", following(lines).answer());
        following(new Session("view", "days", "day", "3").act("set search all-small"))
                .reads("Found: 67.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
                    {0, 1|3} @ canonical
                    {0, 1|3} @ tree
                    {0|*} @ days
                    1; {2|0} @ thermograph
                    1/3 @ ''
                    """)
    void aSelectedControlChangesNothing(String expr, String view) {
        Session session = new Session("expr", expr, "view", view, "tax", "1/2");
        String before = session.markup();
        List<String> actions = session.actions("[aria-pressed=true], [aria-current=true]");
        assertFalse(actions.isEmpty());
        for (String action : actions) {
            assertEquals(before, session.act(action).markup());
            assertEquals(
                    List.of(expr, view, "1/2"), List.of(session.get("expr"), session.get("view"), session.get("tax")));
        }
    }

    @Test
    void aClearedHistoryComesBackBehindNewerLines() {
        Session session = new Session().keep("g = 1", "h = 2").press("Clear").keep("g = 7");
        assertEquals(List.of("g = 7", "h = 2", "g = 1"), kept(session.press("Bring it back")));
        assertEquals("9", session.type("g + h").answer());
    }

    @Test
    void whateverIsRemovedCanBeBroughtBackInOrder() {
        Random random = new Random(15);
        for (int round = 0; round < 20; round++) {
            Session session = new Session();
            List<String> all = new ArrayList<>();
            for (int press = 0; press < 15; press++) {
                switch (press == 0 ? 0 : random.nextInt(5)) {
                    case 0, 1 -> {
                        all.add(0, "g = " + press);
                        session.keep(all.get(0));
                    }
                    case 2 -> session.act("forget " + random.nextInt(3));
                    case 3 -> session.act("clear");
                    default -> session.act("restore");
                }
            }
            assertNotEquals(kept(session).equals(all), session.text().contains("Bring it back"));
            while (session.text().contains("Bring it back")) {
                session.press("Bring it back");
            }
            assertEquals(all, kept(session));
        }
    }
}
