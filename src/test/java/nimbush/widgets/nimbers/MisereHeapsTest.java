package nimbush.widgets.nimbers;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.Stream;
import nimbush.base.Budget;
import nimbush.games.heap.Nim;
import nimbush.language.eval.Status;
import nimbush.number.ordinal.Ordinal;
import nimbush.rules.Move;
import nimbush.rules.Player;
import nimbush.theory.Tables;
import nimbush.theory.misere.MiserePlay;
import nimbush.ui.Session;
import nimbush.ui.ViewRunner;
import nimbush.widgets.Catalogue;
import org.junit.jupiter.api.Test;

/** Nim and heap games when the last move loses. The figure is small, so that a page has few heaps. */
class MisereHeapsTest {
    private final Session reader =
            new Session(new NimbersView(), "expr", "nim(1, 1, 5)", "ending", "misere", "_size", "360 220");

    @Test
    void theRuleOfNimGivesTheMovesThatSearchDoes() {
        MiserePlay theory = new MiserePlay(new Tables(new Budget()));
        for (int code = 0; code < 625; code++) {
            Nim nim = new Nim(Stream.of(code % 5, code / 5 % 5, code / 25 % 5, code / 125)
                    .map(Ordinal::of)
                    .toList());
            assertEquals(
                    theory.winningMoves(nim, Player.LEFT).stream()
                            .map(Move::name)
                            .toList(),
                    MisereNim.of(nim).winningMoves().stream().map(Move::name).toList(),
                    nim::text);
        }
    }

    @Test
    void nimIsExplainedForThePositionInHand() {
        reader.reads("Whoever takes the last counter loses.");
        reader.reads("there are 2 single counters");
        assertEquals("P", reader.press("Take 4 from heap 3").answer());
        reader.reads("whoever starts takes the last");
        assertEquals("*", reader.press("wins").answer());
        assertEquals("N", reader.press("loses").type("nim(0, 0)").answer());
        reader.reads("took the last, and has lost");
    }

    @Test
    void nimHasNoLimitOfSize() {
        reader.type("nim(10^30, 1)").reads("Reduce heap 1 to 0");
        assertEquals("P", reader.type("nim(w, 10^30, w + 10^30)").answer());
        reader.type("nim(w)").reads("Reduce heap 1 to 1");
        assertTrue(reader.values("[href^=play]", "href").get(0).endsWith("&ending=misere"));
    }

    @Test
    void theTableHasGeneraAndNoPeriod() {
        reader.type("kayles(5)").reads("It is wild.");
        assertEquals("54146", reader.text(".heap.chosen.wild"));
        assertEquals(0, reader.times("Period") + reader.times("Plot"));
        reader.reads("Misère P-positions");
        reader.reads("1, 4, 9, 12");
        reader.reads("Whoever cannot move wins.");
        assertEquals(
                "5,N,4¹⁴⁶,wild",
                reader.press("CSV").copied("Copy CSV").lines().toList().get(6));
    }

    @Test
    void aWinningMoveLeavesALossInEachOfferedGame() {
        reader.press("Heap games");
        for (HeapGames.Offer offer : HeapGames.OFFERS) {
            reader.act("set game " + offer.name());
            for (String move : reader.answer().equals("P") ? List.<String>of() : reader.actions(".steps button")) {
                assertEquals("P", reader.fork().act(move).answer(), offer.name());
            }
        }
        reader.type("heap(\"1,2,3\", 5, 6)").reads("Heap of 6: Take 2, leaving 4");
    }

    @Test
    void aProvedPeriodAnswersNothing() {
        assertEquals(Status.LIMIT, reader.type("heap(\"1,2,3\", 10^30)").status());
        reader.type("period(\"0.007\")").reads("Periods are found only when the last move wins.");
        assertTrue(reader.has(".raised"));
    }

    @Test
    void aTableThatIsStoppedSaysHowFarItCame() {
        reader.slice(new ViewRunner.Allowance(0, false, true, true), "set expr kayles(300)");
        reader.reads("You stopped this");
        reader.reads("The search stopped with");
        assertFalse(reader.has(".steps button"));
        reader.slice(new ViewRunner.Allowance(0, false, true, true), "tap 30 30");
        assertEquals("kayles(300)", reader.get("expr"));
    }

    @Test
    void halfTypedTextAndSumsShowNoValueOfNormalPlay() {
        reader.type("kayles(5)").type("kayles(5");
        assertTrue(reader.has(".raised"));
        assertEquals("P", reader.type("kayles(1) + nim(1) + nim(1)").answer());
        assertEquals("R", reader.type("heap(\"1|2\", 1)").answer());
        reader.type("3 + 5").reads("in which the last move wins");
    }

    @Test
    void aHiddenAnswerStillStatesTheRule() {
        Session covered =
                new Session(Catalogue.view("nimbers"), "expr", "nim(1)", "ending", "misere", "hide", "answer");
        covered.reads("the last move loses.");
        assertEquals("P", covered.answer());
    }

    @Test
    void arithmeticSetsTheSwitchAside() {
        assertEquals("", reader.press("Arithmetic").get("ending"));
        assertEquals("N", reader.press("Nim").answer());
        assertEquals("nim(1, 1, 5)", reader.get("expr"));
    }
}
