package nimbush.calc;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How input is understood, and which other readings are offered. Columns are divided by an at sign. */
class ReadingTest {
    private final Calculator calculator = new Calculator();

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
            -1↑ × 2                                 @ (−1+↑)×2       @ -2+^^
            3 - 1↑                                  @ 3−(1+↑)        @ 2+v
            -2^2                                    @ −2²            @ -4
            2^-2^2                                  @ 2^(−2²)        @ 1/16
            (3/2) × (3/2)                           @ 3/2×3/2        @ 9/4
            {1|2} × (3/2)                           @ {1|2}×3/2      @ 9/4
            2ω × (1/ω)                              @ 2×ω×1/ω        @ 2
            ↑ × (4/2)                               @ ↑×(4/2)        @ ^^
            ↑ × 1 × (ω/ω)                           @ ↑×1×(ω/ω)      @ ^
            1/2/(3/2)                               @ (1/2)/(3/2)    @ 1/3
            6/2/3                                   @ (6/2)/3        @ 1
            5/2^6↑                                  @ 5/2⁶+↑         @ 5/64+^
            6 ⊗ 4/2                                 @ 6⊗4/2          @ 7
            -1:1                                    @ (−1):1         @ -1/2
            1:1 + 1                                 @ 1:1+1          @ 3
            3 ± 1:1                                 @ 3±(1:1)        @ {5|1}
            -2 1/2                                  @ −5/2           @ -5/2
            2\\frac12                               @ 5/2            @ 5/2
            2(3 + 4)                                @ 2×(3+4)        @ 14
            1* - 1                                  @ 1+∗−1          @ *
            2 * -1                                  @ 2×(−1)         @ -2
            ^^-1                                    @ ⇑−1            @ -1+^^
            ↑ * 2                                   @ ↑×2            @ ^^
            3.↑                                     @ 3×↑            @ ^3
            \\uparrow^{[2]} \\ast_{2}               @ ↑^[2]+∗2       @ ^+^<2>+*2
            +_2 + -_{2}                             @ ⧾₂+⧿₂          @ 0
            ⧾1/2                                    @ tiny(1/2)      @ tiny(1/2)
            {3‖2|1}                                 @ {3|{2|1}}      @ {3|{2|1}}
            {1| || 0}                               @ {{1|}|0}       @ {2|0}
            <0|1>==<0|<0|>>                         @ {0|1} = {0|{0|}} @ true
            outcome(1|0)                            @ outcome({1|0}) @ N
            outcome(*) == N                         @ outcome(∗) = N @ true
            {({0})|0}                               @ {({0})|0}      @ v
            {\\displaystyle \\{0 \\mid {\\ast}\\}}  @ {0|∗}          @ ^
            \\operatorname{mean}\\bigl(\\pm 1\\bigr) @ mean(±1)      @ 0
            \\sqrt[3]{-27} + √(4/9) + 8^(1/3)       @ root(−27,3)+√(4/9)+8^(1/3) @ -1/3
            0.1666...                               @ 1/6            @ 1/6
            0.142857142857…                         @ 1/7            @ 1/7
            0.(01)_2                                @ 1/3            @ 1/3
            {1, 2, 4, ..., 64|}                     @ {1,2,4,…,64|}  @ 65
            {|5, ..., -3}                           @ {|5,…,−3}      @ -4
            mex(*0)                                 @ mex(∗0)        @ *
            nimbers(2^(1+1) + *(1+2) + 3(1+2))      @ nimbers((∗2)^(1+1)+∗(1+2)+∗3×(∗+∗2)) @ *2
            n = 6; nimbers(n × 13)                  @ n = 6; nimbers(nimbers(n)×∗13) @ *15
            G_{1} = 2; g₁ + G1                      @ G₁ = 2; g₁+G1  @ 4
            \\alpha = 2; Alpha == α                 @ α = 2; Alpha == α @ true
            𝐺 = ｛０｜１｝; G.                       @ G = {0|1}; G   @ 1/2
            G = 1; g = 2; G - g                 @ G = 1; g = 2; G−g @ -1
            v1 = 3; up = 4; v1 + up + ↑         @ v1 = 3; up = 4; v1+up+↑ @ 7+^
            G' = 1; G′ + G^{\\prime}            @ G' = 1; G'+G'    @ 2
            \\text{Let } w = 3                  @ w := 3           @ 3
            G = {0|1} = 1/2; G                  @ G = {0|1} = 1/2; G @ 1/2
            G=<0|1>; 0 =< G                     @ G = {0|1}; 0 ≤ G @ true
            2{1 \\over 2}                       @ 5/2              @ 5/2
            ${}^*2 + \\uparrow^{*}$             @ ∗2+(↑+∗)         @ ^*3
            $\\{1^3 \\mid 0\\}$                 @ {1³|0}           @ {1|0}
            {\\ast 2}^3                         @ (∗2)³            @ *
            1 \\not< 2                          @ 1 ≮ 2            @ false
            compare(1|0, 0|-1)                  @ compare({1|0},{0|−1}) @ {1|0} > {0|-1}
            outcome(0,1|2)                      @ outcome({0,1|2}) @ L
            {2|-1}.Cool(1).Mean                 @ mean(cool({2|−1},1)) @ 1/2
            {1|0^2}                             @ {1|0²}           @ miny(1)
            {(0^2)|-1}                          @ {(0²)|−1}        @ {0|-1}
            L = {0}; R = {1}; (L, R)            @ L = {0}; R = {1}; {L|R} @ 1/2
            L = {0, 1}                          @ L = {0,1}        @ L = {0,1}
            x = 1/2; x↑                         @ x = 1/2; x↑      @ 1/2+^
            ↓_{[2]}                             @ ↓^[2]            @ v+v<2>
            1 <| 2                              @ 1 ⧏ 2            @ true
            * |> <0|>                           @ ∗ ⧐ {0|}         @ false
            $\\{1 * 2 \\mid \\uparrow * 2\\}$   @ {1+∗2|↑+∗2}      @ {1+*2|^*2}
            \\{\\cdot \\mid 0\\}                @ {|0}             @ -1
            a = 1, b = 2. a + b                 @ a = 1; b = 2; a+b @ 3
            $G = 1$, $G + G$                    @ G = 1; G+G       @ 2
            k = 3; k.↑                          @ k = 3; k×↑       @ ^3
            0.\\bar{3}                          @ 1/3              @ 1/3
            p = 'BR'; stalk(p)                      @ p = "BR"; stalk(p) @ 1/2
            p = 'BR'; q = (p)                       @ p = "BR"; q = p @ q = "BR"
            """)
    void inputIsReadAs(String input, String readAs, String text) {
        Answer answer = calculator.evaluate(input);
        assertEquals(List.of(readAs, text), List.of(answer.readAs(), answer.text()), answer.message());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
            2*3             @ 6             @ 2 + *3
            5 - 1/2*3       @ 7/2           @ 5 - (1/2 + *3)
            {2*3|0}         @ {2+*3|0}      @ {2×3|0}
            {1*2|-1*2}      @ +-(1+*2)      @ {1×2|-1×2}
            2↑              @ 2+^           @ 2·↑
            1 - 2↑∗         @ -1+v*         @ 1 - (2·↑ + ∗)
            2↑²             @ 2 * ^<2>      @ 2 + ↑²
            4·↑∗            @ ^4            @ 4·↑ + ∗
            *2^4            @ *2            @ *(2^4)
            nimbers(2^4)    @ *2            @ nimbers(*(2^4))
            g = 2; 1/2g     @ 1             @ g = 2; 1/(2g)
            0.999...        @ 1             @ {0.9,0.99,0.999,...|1}
            0.111…₂         @ 1             @ {0.1₂,0.11₂,0.111₂,...|1}
            3+-1            @ {4|2}         @ 3 + (-1)
            1^3             @ 1             @ 1 + ^3
            -1^3*2          @ -2            @ -1 + ^3*2
            2**3            @ 0             @ 2^3
            *2*3            @ *2            @ *2 ⊗ *3
            1*-1            @ -1            @ 1∗-1
            {0|2}:1         @ 3/2           @ canonical({0|2}):1
            \\mathord{\\ast}2^{3} @ *8      @ (\\mathord{\\ast}2)^{3}
            {0|^*} \\le 1   @ true          @ {0|↑∗} \\le 1
            *w+1            @ 1+*w          @ *(w+1)
            *((w+1)·2)      @ star(w*2+2)   @ *(ordinal((w+1)·2))
            k = 3; k↑       @ ^3            @ k = 3; (k + ↑)
            (1+1)↑          @ 2+^           @ (1+1)·↑
            ↑2              @ ^^            @ ↑^2
            G = ±1; G*2     @ 0             @ G = ±1; G + *2
            1 <> 2          @ false         @ 1 != 2
            birthday 1/2+1  @ 3             @ birthday (1/2+1)
            ln 1/2          @ 0             @ ln (1/2)
            w^1/2           @ w/2           @ w^(1/2)
            {0,5|1}         @ {5|1}         @ {0.5|1}
            {2,4,...,64|}   @ 65            @ {2,4,8,...,64|}
            nimbers(2^{2^2}) @ *2           @ nimbers(*(2^{2^2}))
            ↑ * 2           @ ^^            @ ↑ + * 2
            z = {}; {z|}    @ 0             @ z = {}; {canonical(z)|}
            v = 2           @ false         @ v := 2
            g = 1; g = 2    @ 2             @ g = 1; g == 2
            g = {*|*}; -g:1 @ ^             @ g = {*|*}; canonical(-g):1
            """)
    void aClashOffersTheOtherReading(String input, String text, String alternative) {
        Answer answer = calculator.evaluate(input);
        assertEquals(text, answer.text());
        assertEquals(
                List.of(Optional.of(alternative)),
                answer.notes().stream().map(Answer.Note::alternative).toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
            2∗3       @ 2+*3
            2 \\ast 3 @ 2+*3
            2 * 3     @ 6
            3*^       @ ^3
            3^*       @ 3+^*
            (* || 0)  @ true
            3 + -1    @ 2
            1 ^ 3     @ 1
            1^<2>     @ 1+^<2>
            *(2^4)    @ *16
            3·↑∗      @ ^3*
            {0,1|2}   @ 3/2
            {1,2,3|4,5} @ 7/2
            {0,1|2,5} @ 3/2
            nimsum(1,500) @ 501
            {1,2|3,4} @ 5/2
            nim(100,200) @ *172
            nimsum(1,...,5) @ 1
            x = 3; x*2 @ 6
            * <> 0    @ true
            *(w+1)    @ *(w+1)
            {{0}|{1}} @ 1/2
            OUTCOME(Up) @ L
            """)
    void whatIsClearHasNoNote(String input, String text) {
        Answer answer = calculator.evaluate(input);
        assertEquals(List.of(text, List.of()), List.of(answer.text(), answer.notes()));
    }

    @Test
    void aNoteSaysWhatWasRead() {
        assertEquals(
                "2*3 is read as a product. It could also mean 2 + *3.",
                calculator.evaluate("2*3").notes().get(0).message());
        assertEquals(
                "(1) + 3 + ... + (10-1) is read as the rule 1+2n, for n = 0 to 4.",
                calculator.evaluate("(1) + 3 + ... + (10-1)").notes().get(0).message());
        assertEquals(
                List.of(new Answer.Note(
                        "An ordinal sum depends on the form of its base, not just on its value. Braces and positions"
                                + " are taken as written, and anything else in canonical form.",
                        Optional.empty())),
                calculator.evaluate("1:1").notes());
    }

    @Test
    void pastedTextReadsLikeCleanText() {
        Answer clean = calculator.evaluate("g = {12|-1}\nmean(g)");
        for (String pasted : List.of(
                "\uFEFFg = {12|-1}\r\n\r\nmean(g)\r\n",
                "g\u00A0=\u2009{1\u200B2\t|\n  −1};; me\u00ADan(g)",
                "$g = \\{12 \\mid -1\\}$\u2028\\(\\mathrm{mean}\\left(g\\right)\\)")) {
            assertEquals(clean, calculator.evaluate(pasted), pasted);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
            {*|1/3}           @ 0
            {1/3|}            @ 1
            {1/3|1/2+↑}       @ 1/2
            {2/3|1+↑}         @ 1
            {2/3|1+↓}         @ 3/4
            {1/3+*|1/3+*}     @ 1/3
            {1/3|1/3}         @ 1/3+*
            {4/3|-2/3}        @ 4/3+{0|-2}
            *(2^80):*(2^80)   @ *2417851639229258349412352
            stalk("BG"):1     @ 1+^*
            birthday(1/2+*9)  @ 11
            temperature(1/3+*) @ 0
            mean(1/3+{2|0})   @ 4/3
            atomicweight(10^20·↑ + ↑^99) @ 100000000000000000000
            cool({4|0}, 1)    @ {3|1}
            heat(*, 1)        @ +-1
            nimbers(domineering(2,1)) @ 1
            """)
    void valuesBeyondTheCaseFilesAreRight(String input, String text) {
        assertEquals(text, calculator.evaluate(input).text());
    }

    @Test
    void linesAreJoinedByTheirOperators() {
        assertEquals("3", calculator.evaluate("1 +\n2").text());
        assertEquals("^", calculator.evaluate("*\n^").text());
        assertEquals(
                Optional.of("G = 1 -3\nG"),
                calculator.evaluate("G = 1\n-3\nG").notes().get(0).alternative());
        assertEquals("1", calculator.evaluate("g =\n{1|0},\ng + g.").text());
        assertEquals(
                Optional.of("1 - 2"),
                calculator.evaluate("1\n- 2").notes().get(0).alternative());
        assertEquals(
                "1",
                calculator
                        .evaluate("\\begin{align*}\n & 3 \\\\[2pt]\n &- 2 \\nonumber\n\\end{align*}")
                        .text());
    }

    /** By the definition, x + m/2ᵏ cooled by t &lt; 0 is x plus m/2ᵏ cooled, whenever x is an integer. */
    @Test
    void coolingBelowZeroTreatsInfiniteTermsAsAnInteger() {
        for (String game : List.of("1/2", "3/4 + ↑", "{2|-1/4}", "-5/8 + *2", "3")) {
            for (String tax : List.of("-1/2", "-1/4", "-3/4")) {
                String cooled = calculator
                        .evaluate("cool(1000 + " + game + ", " + tax + ") - 1000")
                        .text();
                for (String infinite : List.of("w", "w^2 - sqrt(w)")) {
                    assertEquals(
                            "true",
                            calculator
                                    .evaluate("cool(" + infinite + " + " + game + ", " + tax + ") - (" + infinite
                                            + ") == " + cooled)
                                    .text());
                }
            }
        }
    }

    @Test
    void theSignsOfARationalReadBack() {
        assertEquals("stalk(\"+ - (- +)^w\")", calculator.evaluate("signs(1/3)").text());
        assertEquals(
                "stalk(\"+^101 -^6\")", calculator.evaluate("signs(100 + 1/64)").text());
        for (int denominator = 1; denominator <= 24; denominator++) {
            for (int numerator = -30; numerator <= 30; numerator += 5) {
                String x = numerator + "/" + denominator;
                Answer signs = calculator.evaluate("signs(" + x + ")");
                assertEquals(
                        calculator.evaluate(x).text(),
                        calculator.evaluate(signs.text()).text());
                assertEquals(
                        calculator.evaluate(x).text(),
                        calculator.evaluate(signs.latex()).text());
            }
        }
    }
}
