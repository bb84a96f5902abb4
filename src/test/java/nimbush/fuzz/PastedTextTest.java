package nimbush.fuzz;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import nimbush.language.eval.AnswerText;
import nimbush.language.eval.Status;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Text as Windows and word processors leave it reads like clean text, wherever it is put. A ¶ is a new line. */
class PastedTextTest {
    private static List<String> spoilt(String clean) {
        return List.of(
                "\uFEFF" + clean,
                clean.replace("\n", "\r\n") + "\r\n",
                "\n\n" + clean.replace("\n", "\n \n") + "\n\n",
                "\u00A0" + clean.replace(' ', '\u00A0') + "\u00A0",
                clean.replace(' ', '\u202F'));
    }

    private static void assertReadAlike(
            String widget, Map<String, String> state, String verb, String around, String text) {
        String clean = text.replace('¶', '\n');
        AnswerText expected = answer(widget, state, verb + " " + around.replace("%", clean));
        assertEquals(Status.EXACT, expected.status(), expected.message());
        for (String variant : spoilt(clean)) {
            AnswerText answer = answer(widget, state, verb + " " + around.replace("%", variant));
            assertEquals(expected.text(), answer.text(), variant + " " + answer.message());
        }
    }

    private static AnswerText answer(String widget, Map<String, String> state, String action) {
        return Promises.inSteps(100_000)
                .show(widget, new TreeMap<>(state), List.of(action))
                .answer();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
            calculator @ %                  @ g = {2 | -1}¶g + 2 1/2
            tree       @ %                  @ {0 | 1}
            nimbers    @ %                  @ 6 × 13
            nimbers    @ %                  @ nim(3, 4, 5)
            value      @ %                  @ {0 | *}
            play       @ %                  @ domineering(2, 3) + *2
            hackenbush @ %                  @ 0-1:b 1-2:r¶2-3:b
            hackenbush @ %                  @ stalk("B R B")
            calculator @ hackenbush("%")    @ 0-1:b 1-2:r¶2-3:b
            calculator @ stalk("%")         @ B R¶B^2
            calculator @ stalk("%")         @ +^w (- +)^w¶-
            calculator @ domineering("%")   @ . . .¶. . #
            calculator @ toadsandfrogs("%") @ T . T F F
            calculator @ ghost("%")         @ cat cart¶dog
            calculator @ ghost("cart", "%") @ c a
            calculator @ heap("%", 9)       @ 1, 2,¶5
            calculator @ heap("%", 9)       @ powers of 4
            calculator @ heap("%", 9)       @ dawson's kayles
            """)
    void inAField(String widget, String around, String text) {
        assertReadAlike(widget, Map.of(), "set expr", around, text);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
            hackenbush @ 0             @ 0-1:b 1-2:r¶2-3:b
            hackenbush @ 0             @ hackenbush("0-1:b 1-2:r¶2-3:b")
            hackenbush @ 0             @ "from","to","colour"¶"0","1","blue"¶"1","2","red"
            hackenbush @ 0             @ 0 1 blue¶1 2 red
            hackenbush @ 0             @ graph {¶0 -- 1 [color="blue"]¶}
            hackenbush @ 0             @ B R R
            play       @ ghost("cat")  @ cart dog¶bread
            """)
    void inAFile(String widget, String before, String text) {
        assertReadAlike(widget, Map.of("expr", before, "view", "edit", "_opening", "0.words"), "open", "%", text);
    }
}
