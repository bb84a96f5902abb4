package nimbush.widgets.nimbers;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import nimbush.language.eval.Status;
import nimbush.ui.Session;
import nimbush.ui.ViewRunner;
import org.junit.jupiter.api.Test;

class HeapGamesTest {
    private final Session reader = new Session(new NimbersView(), "expr", "heap(\"1,2,3\", 28)");

    @Test
    void nimListsEveryWinningMove() {
        reader.type("nim(5, 6, 7)");
        assertEquals(List.of("win 0", "win 1", "win 2"), reader.actions("[data-action^=win]"));
        reader.type("nim(ω, 9)").reads("Reduce heap 1 to 9");
        reader.act("win 0").reads("No winning move");
    }

    @Test
    void theRaceTo28IsLostByWhoeverStarts() {
        reader.reads("whoever starts loses");
        reader.reads("Period4Preperiod0Proved.");
        reader.reads("0, 4, 8, 12");
        assertEquals(List.of("play.html#expr=heap%28%221%2C2%2C3%22%2C+28%29"), reader.values("[href^=play]", "href"));
    }

    @Test
    void eachOfferedGameHasAWinningMoveThatLeavesZero() {
        for (HeapGames.Offer offer : HeapGames.OFFERS) {
            reader.act("set game " + offer.name());
            assertEquals(List.of(offer.name()), reader.texts("option[selected]"));
            if (!reader.answer().equals("0")) {
                reader.press(offer.rule().equals("grundy") ? "Split it" : "Take");
                assertEquals("0", reader.answer(), offer.name());
            }
        }
    }

    @Test
    void aVastHeapHasItsWinningMoveFromThePeriod() {
        for (String rule : List.of("powers of 4", "kayles", "2,4,7", "0.137")) {
            for (int more = 0; more < 12; more++) {
                reader.type("heap(\"" + rule + "\", 10^30 + " + more + ")");
                if (!reader.answer().equals("0")) {
                    assertEquals("0", reader.press("Take").answer(), rule);
                }
            }
        }
    }

    @Test
    void aPeriodIsOnlyObservedUntilItIsProved() {
        reader.type("heap(\"0.127\", 80000)").reads("Observed up to 80,000.");
        assertFalse(reader.text().contains("Proved"));
        reader.press("Search for a proof").reads("Period4Preperiod46,578Proved.");
        reader.type("heap(\"grundy\", 10)").reads("None is seen up to 5,000.");
    }

    @Test
    void whatIsSaidOfAPeriodDoesNotDependOnEarlierQuestions() {
        String fresh = reader.type("heap(\"0.127\", 10)").text();
        assertEquals(
                fresh,
                reader.type("period(\"0.127\")").type("heap(\"0.127\", 10)").text());
    }

    @Test
    void theFieldsWriteTheExpression() {
        reader.act("set _rule “Dawson’s Kayles”", "set _sizes 250,000");
        assertEquals("heap(\"Dawson’s Kayles\", 250000)", reader.get("expr"));
        reader.act("set _sizes ");
        assertEquals("34", reader.answer());
        assertEquals("22", reader.act("set _rule 2, 5 or 7").answer());
    }

    @Test
    void aMalformedRuleIsShownAGoodOneAndStaysInItsField() {
        reader.act("set _rule 0.79").reads("each from 0 to 7, as in \"0.77\"");
        assertTrue(reader.has("input[value=0.79]"));
    }

    @Test
    void aSearchThatIsCutShortDrawsWhatItHasAndSaysHowFarItCame() {
        reader.act("set view plot");
        ViewRunner.Reply reply =
                reader.slice(new ViewRunner.Allowance(50, false, true), "set expr heap(\"grundy\", 20000000)");
        assertEquals(Status.LIMIT, reply.answer().status());
        assertTrue(
                reply.answer().message().contains("more time"), reply.answer().message());
        reader.reads("not yet known");
        String reached = reply.answer().message().replaceAll("(?s).*Heaps up to ([\\d,]+) were.*", "$1");
        reader.reads("Heaps up to " + reached + " were");
        reader.reads("None is seen up to " + reached + ".");
    }

    @Test
    void aPlotDoesNotGrowWithItsHeaps() {
        reader.type("period(\"0.16\")").act("set view plot", "set size 1,000,000");
        assertTrue(reader.has("[aria-label*=heaps 0 to 1000000]"));
        assertTrue(reader.markup().length() < 100_000);
    }
}
