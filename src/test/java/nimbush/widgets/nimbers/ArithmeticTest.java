package nimbush.widgets.nimbers;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import nimbush.base.Budget;
import nimbush.number.nimber.Nimber;
import nimbush.ui.Session;
import org.junit.jupiter.api.Test;

class ArithmeticTest {
    private final Session reader = new Session(new NimbersView(), "expr", "6 × 13");

    @Test
    void eachDefinitionHasTheAnswerAsItsMex() {
        Budget budget = new Budget();
        for (int a = 0; a < 16; a++) {
            Nimber nimber = Nimber.of(a);
            assertEquals(
                    nimber.sqrt(budget), Nimber.of(MexDefinition.root(a).mex().value()));
            if (a > 0) {
                assertEquals(
                        nimber.inverse(budget),
                        Nimber.of(MexDefinition.inverse(a).mex().value()));
            }
            for (int b = 0; b < 16; b++) {
                assertEquals(a ^ b, MexDefinition.sum(a, b).mex().value());
                assertEquals(
                        Nimber.product(a, b), MexDefinition.product(a, b).mex().value());
            }
        }
    }

    @Test
    void anInverseAndARootAreCheckedAndDefined() {
        reader.type("1/4").reads("∗4×∗15=∗");
        reader.reads("15 is missing");
        reader.type("√4").reads("∗7×∗7=∗4");
        reader.reads("7 is missing");
    }

    @Test
    void choosingAnOptionSaysWhereItComesFrom() {
        reader.type("2 × 2").act("set _option 2").reads("1 × 2 + 2 × 0 + 1 × 0 = 2 + 0 + 0 = 2");
    }

    @Test
    void anInfiniteSumHasColumnsForEachPowerOfOmega() {
        reader.type("*(w×2 + 1) + *(w + 3)");
        assertEquals("star(w*3+2)", reader.answer());
        assertEquals(List.of("1", "1", "1", "0"), reader.texts("td[class]").subList(8, 12));
    }

    @Test
    void aLargeProductLeadsDownToSmallOnes() {
        reader.type("18446744073709551615 × 12345678901234567890").reads("Split both factors at the Fermat power");
        reader.press("4294967295 × 2874452364");
        assertEquals("4294967295 × 2874452364", reader.get("expr"));
        reader.reads("F=65536");
    }

    @Test
    void aPowerIsReducedByTheOrder() {
        reader.type("4^1000").reads("the exponent may as well be 10.");
        reader.type("ω^3").reads("(∗ω)3=∗2");
    }

    @Test
    void aNimberIsPlacedInItsField() {
        reader.type("258").reads("Smallest subfield65536 nimbersOrder65535");
        reader.type("*(2^64)").reads("Orders are found for nimbers of up to 64 binary digits.");
    }

    @Test
    void theTableGrowsToItsCellAndASmallerOneMovesIt() {
        reader.type("200 + 17").reads("Sums");
        assertTrue(reader.has("[aria-label*=Sums of the nimbers below 256]"));
        reader.act("set size 16 × 16");
        assertEquals("8 + 1", reader.get("expr"));
    }

    @Test
    void aMistakeLeavesTheLastFigure() {
        reader.type("nim(3, 4)").type("nim(3, 4, @)").reads("Nim sum");
        assertFalse(reader.text().contains("Winning moves"));
    }

    @Test
    void aCompactWidgetShowsThePartThatIsAskedFor() {
        Session figure = new Session(new NimbersView(), "expr", "2 × 3", "compact", "");
        assertFalse(figure.text().contains("is missing"));
        figure.act("set view mex").reads("1 is missing");
        figure.act("set view working").reads("The Fermat powers");
        assertFalse(figure.has(".stage"));
    }

    @Test
    void anyExpressionIsShownInEveryView() {
        List<String> inputs = List.of(
                "",
                "0",
                "0^0",
                "0^5",
                "√0",
                "0/3",
                "1/0",
                "-5",
                "mex()",
                "nimsum(3)",
                "nimprod(3)",
                "2 × 3 × 4",
                "8/2/2",
                "1/ω",
                "√ω",
                "ω^-2",
                "ω × ω × ω",
                "*(w^(w^w)) + 1",
                "*(w^(w^w)) × 1",
                "*(w^(w^200)) × ω",
                "2 = 3",
                "↑",
                "{0, 1, 2, ...}",
                "a = 3; a × a",
                "*(2^100000) + 1",
                "nim(0)",
                "nim(2^300, ω^ω)",
                "outcome(nim(1, 2))",
                "nim(1, ..., 500)",
                "nim(1) + nim(2)",
                "heap(\"0.0\", 0)",
                "heap(\"squares\", 10^20)",
                "period(\"grundy\")",
                "preperiod(\"0.07\")",
                "heap(\"0.77\", 3, 10^30)",
                "heap(\"1,99999999\", 3)",
                "outcome(heap(\"1,2\", 4))",
                "r = \"4.7\"; heap(r, 9)");
        for (String input : inputs) {
            for (String view : List.of("", "map", "plot", "mex", "working")) {
                Session session = view.equals("mex") || view.equals("working")
                        ? new Session(new NimbersView(), "expr", input, "view", view, "compact", "")
                        : new Session(new NimbersView(), "expr", input, "view", view);
                session.act("pan 30 30", "zoom 500 100 100", "key ArrowDown", "tap 200 100", "win 0", "fewer 0");
                assertFalse(session.text().isBlank(), input);
            }
        }
    }

    @Test
    void theWorkingSaysWhereEachNumberComesFrom() {
        reader.type("7 × 9 + 2").reads("First the parts:∗7×∗9=∗8");
        assertTrue(!reader.type("12 + *10 + w").text().contains("First the parts"));
        reader.type("4 / 2").reads("∗2×∗3=∗So the quotient is∗4×∗3=∗12");
    }
}
