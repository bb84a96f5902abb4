package nimbush.language.display;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import j2html.tags.DomContent;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;

class LineBreaksTest {
    private static Display formula(Random random, int depth) {
        return switch (depth == 0 ? 0 : random.nextInt(5)) {
            case 0 -> Formulas.number(random.nextInt(20) - 10);
            case 1 -> Formulas.sum(List.of(formula(random, depth - 1), formula(random, depth - 1)));
            case 2 -> formula(random, depth - 1).marked("left");
            default -> Formulas.form(options(random, depth), options(random, depth));
        };
    }

    private static List<Display> options(Random random, int depth) {
        return Stream.generate(() -> formula(random, depth - 1))
                .limit(random.nextInt(3))
                .toList();
    }

    private static String signs(DomContent math) {
        return Jsoup.parseBodyFragment(math.render()).body().wholeText();
    }

    @Test
    void thePiecesAreShortAndSpellTheWhole() {
        Random random = new Random(15);
        for (int i = 0; i < 500; i++) {
            Display formula = formula(random, 5);
            List<String> pieces = formula.breakableMathml(150).stream()
                    .map(LineBreaksTest::signs)
                    .toList();
            assertEquals(signs(formula.mathml(150)), String.join("", pieces));
            pieces.forEach(piece -> assertTrue(piece.length() <= 22, piece));
        }
    }
}
