package nimbush.notation.syntax;

import static org.junit.jupiter.api.Assertions.assertEquals;

import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import nimbush.calc.Expressions;
import nimbush.math.Budget;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TallyTest {
    private static final String LATEX =
            "\\text~\\mathrm{~\\label~\\begin{~\\alpha~\\sqrt~\\frac~\\overline~\\dot~\\ldots~\\left"
                    + "~\\displaystyle~\\what~\\\\~\\{~\\}~\\,~\\times~{~}~{,}~_~0.~1~000~a~+~-~:~=~<~\"~ ";

    private static int symbols(String text) {
        Script script = new Script(text, false);
        script.statements(new Budget());
        return script.symbols();
    }

    @Provide
    Arbitrary<String> texts() {
        return Arbitraries.oneOf(
                Expressions.jumbles(),
                Arbitraries.strings()
                        .withChars("12ag+-−/._(){}<>^ =:!\n…≤₂e$ω²\\,\"'")
                        .ofMaxLength(7),
                Arbitraries.of(LATEX.split("~")).list().ofMaxSize(7).map(pieces -> String.join("", pieces)));
    }

    @Property(tries = 20_000)
    void skimmingNeverCountsTooMany(@ForAll("texts") String text) {
        assertEquals(-1, Tally.placeAfter(symbols(text), new Source(text).text));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "12 + omega - 3/4",
                "{0, ↑∗ | (ω)}",
                "0.5+1",
                "0.5 < 0.6 ⊕ 0.7 \\times 1",
                "1:2 ⊕ 3 <= 4 == 5 ≠ 6",
                "g h\n1\n2",
                "\\mathbf{2} + \\operatorname{mean}(3) + 1",
                "\\begin{equation} \\displaystyle \\label{a+b} + 1",
                "stalk(\"+-+\") + 1",
                "\\left\\{0 \\mid \\ast\\right\\} + 1"
            })
    void aPlainSumOrListIsCountedExactly(String text) {
        assertEquals(text.length() - 1, Tally.placeAfter(symbols(text) - 1, text));
    }
}
