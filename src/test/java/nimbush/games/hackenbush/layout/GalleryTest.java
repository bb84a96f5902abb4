package nimbush.games.hackenbush.layout;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import nimbush.base.Budget;
import nimbush.calc.Calculator;
import nimbush.games.hackenbush.rules.Analysis;
import nimbush.games.hackenbush.rules.Picture;
import nimbush.games.hackenbush.rules.PictureText;
import nimbush.rules.Player;
import nimbush.theory.Tables;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class GalleryTest {
    record Row(String name, String value, Picture picture) {}

    static List<Row> rows() throws IOException {
        return Files.readAllLines(Path.of("site/gallery.tsv")).stream()
                .skip(1)
                .map(line -> line.split("\t"))
                .map(cells -> new Row(cells[0], cells[2], PictureText.read(cells[3])))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("rows")
    void eachPictureHasItsStatedValue(Row row) {
        assertEquals(row.value(), text(row.picture()));
    }

    /** The clock is read once in 1,000 steps, and here moves on by a millisecond each time. */
    @ParameterizedTest
    @MethodSource("rows")
    void eachValueTakesFewerThanAHundredThousandSteps(Row row) {
        AtomicLong nanos = new AtomicLong();
        Budget budget = new Budget(() -> nanos.addAndGet(1_000_000));
        budget.start(100);
        assertDoesNotThrow(() -> row.picture().canonicalForm(new Tables(budget)));
    }

    @ParameterizedTest
    @MethodSource("rows")
    void eachPictureIsCompleteAndGrounded(Row row) {
        assertEquals(row.picture(), PictureLayout.complete(row.picture()));
        for (int edge = 0; edge < row.picture().edges().size(); edge++) {
            assertTrue(row.picture().reachesGround(edge));
        }
    }

    @Test
    void yourMoveHasOneWinningCutOfFour() throws IOException {
        Picture picture = named("Your move");
        assertEquals(4, picture.cuts(Player.LEFT).size());
        assertEquals(
                1,
                Analysis.of(picture, new Tables(new Budget()))
                        .winningCuts(Player.LEFT)
                        .size());
    }

    @Test
    void piecesHaveTheValuesThatTheirSentencesGive() throws IOException {
        assertEquals(List.of("5/8", "0", "^*"), pieceValues("Tree, house and flower"));
        assertEquals(List.of("53/64", "-1", "1/4"), pieceValues("A forest"));
        assertEquals(List.of("-1/8", "-1"), pieceValues("A house"));
    }

    private static List<String> pieceValues(String name) throws IOException {
        Picture picture = named(name);
        return picture.structure().pieces().stream()
                .map(piece -> picture.structure().edgesFrom(piece).stream()
                        .map(picture.edges()::get)
                        .toList())
                .map(edges -> text(new Picture(edges)))
                .toList();
    }

    private static Picture named(String name) throws IOException {
        return rows().stream()
                .filter(row -> row.name().equals(name))
                .findFirst()
                .orElseThrow()
                .picture();
    }

    private static String text(Picture picture) {
        return new Calculator().evaluate(picture.text()).text();
    }
}
