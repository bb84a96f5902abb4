package nimbush.games.hackenbush.layout;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import nimbush.base.Budget;
import nimbush.games.hackenbush.rules.Block;
import nimbush.games.hackenbush.rules.Edge;
import nimbush.games.hackenbush.rules.Picture;
import nimbush.games.hackenbush.rules.PictureText;
import nimbush.games.hackenbush.rules.Pictures;
import nimbush.games.hackenbush.rules.Point;
import nimbush.rules.Colour;
import nimbush.theory.Tables;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PictureLayoutTest {
    @Provide
    Arbitrary<Picture> small() {
        return Pictures.upTo(9, "brg");
    }

    @Provide
    Arbitrary<Picture> bare() {
        return Pictures.upTo(24, "brg");
    }

    /** Laid out, and then with some places forgotten and some edges added. */
    @Provide
    Arbitrary<Picture> edited() {
        return Arbitraries.randomValue(random -> {
            Picture drawn = PictureLayout.complete(Pictures.connected(12, 9, "brg", random));
            Map<Integer, Point> places = new HashMap<>(drawn.places());
            places.keySet().removeIf(vertex -> random.nextInt(4) == 0);
            List<Edge> edges = new ArrayList<>(drawn.edges());
            for (int i = random.nextInt(6); i > 0; i--) {
                edges.add(new Edge(random.nextInt(14) - 2, random.nextInt(14) - 2, Colour.RED));
            }
            return new Picture(edges, places);
        });
    }

    @Provide
    Arbitrary<Picture> any() {
        return Arbitraries.oneOf(bare(), edited());
    }

    @Provide
    Arbitrary<Picture> trees() {
        return Arbitraries.randomValue(
                random -> Pictures.tall(1 + random.nextInt(60), 1 + random.nextInt(30), "brg", random));
    }

    @Property(tries = 100)
    void theValueIsUnchanged(@ForAll("small") Picture picture) {
        Tables tables = new Tables(new Budget());
        assertEquals(
                picture.canonicalForm(tables), PictureLayout.complete(picture).canonicalForm(tables));
    }

    @Property(tries = 200)
    void whatIsGivenIsKept(@ForAll("any") Picture picture) {
        Picture complete = PictureLayout.complete(picture);
        assertTrue(complete.places().entrySet().containsAll(picture.places().entrySet()));
        assertEquals(picture.edges().size(), complete.edges().size());
        for (int i = 0; i < picture.edges().size(); i++) {
            Edge before = picture.edges().get(i);
            Edge after = complete.edges().get(i);
            assertEquals(before.colour(), after.colour());
            assertTrue(before.from() == 0 ? after.from() <= 0 : after.from() == before.from());
            assertTrue(before.to() == 0 ? after.to() <= 0 : after.to() == before.to());
            assertTrue(before.bend().isEmpty() || before.bend().equals(after.bend()));
        }
    }

    @Property(tries = 200)
    void aCompletePictureReadsBackAndComesBackEqual(@ForAll("any") Picture picture) {
        Picture complete = PictureLayout.complete(picture);
        assertEquals(complete, PictureLayout.complete(PictureText.read(PictureText.write(complete))));
    }

    @Property(tries = 200)
    void verticesAreApart(@ForAll("any") Picture picture) {
        assertTrue(new Drawing(PictureLayout.complete(picture)).closestVertices() >= 12);
    }

    @Property(tries = 200)
    void nothingIsBelowTheGround(@ForAll("bare") Picture picture) {
        assertTrue(new Drawing(PictureLayout.complete(picture)).lowest() >= -1);
    }

    @Property(tries = 200)
    void loopsAndParallelEdgesAreApart(@ForAll("any") Picture picture) {
        Picture complete = PictureLayout.complete(picture);
        Drawing drawing = new Drawing(complete);
        for (int i = 0; i < complete.edges().size(); i++) {
            Edge a = complete.edges().get(i);
            assertTrue(a.from() != a.to() || a.bend().isPresent());
            for (int j = 0; j < i; j++) {
                Edge b = complete.edges().get(j);
                boolean parallel =
                        (a.from() == b.from() && a.to() == b.to()) || (a.from() == b.to() && a.to() == b.from());
                boolean given = picture.edges().get(i).bend().isPresent()
                        && picture.edges().get(j).bend().isPresent();
                assertTrue(!parallel || given || drawing.middle(i).distance(drawing.middle(j)) >= 12);
            }
        }
    }

    @Property(tries = 100)
    void treesHaveNoCrossingsAndClearJoints(@ForAll("trees") Picture tree) {
        Drawing drawing = new Drawing(PictureLayout.complete(tree));
        assertEquals(0, drawing.crossings());
        assertTrue(drawing.clearance() >= 24);
        assertTrue(drawing.lowest() >= 0);
    }

    @Property(tries = 200)
    void piecesStandApartInOrderWithWhatFloatsLast(@ForAll("bare") Picture picture) {
        Picture complete = PictureLayout.complete(picture);
        Drawing drawing = new Drawing(complete);
        List<List<Integer>> groups = new ArrayList<>();
        for (Block piece : complete.structure().pieces()) {
            groups.add(complete.structure().edgesFrom(piece));
        }
        groups.add(IntStream.range(0, picture.edges().size())
                .filter(edge -> !complete.reachesGround(edge))
                .boxed()
                .toList());
        for (int i = 1; i < groups.size(); i++) {
            assertTrue(drawing.span(groups.get(i)).getMin()
                    >= drawing.span(groups.get(i - 1)).getMax() + 70);
        }
    }

    /** Parts of a triangular lattice, with the edges in a random order, are planar. */
    @Test
    void planarPicturesNearlyAlwaysHaveNoCrossings() {
        Random random = new Random(1);
        int crossed = 0;
        for (int trial = 0; trial < 50; trial++) {
            List<Edge> edges = new ArrayList<>();
            for (int joint = 1; joint <= 16; joint++) {
                boolean leftmost = joint % 4 == 1;
                for (int back : leftmost ? List.of(4) : joint <= 4 ? List.of(1) : List.of(1, 4, 5)) {
                    if (joint <= 4 || random.nextInt(4) > 0) {
                        edges.add(
                                random.nextInt(edges.size() + 1),
                                new Edge(Math.max(0, joint - back), joint, Colour.RED));
                    }
                }
            }
            Drawing drawing = new Drawing(PictureLayout.complete(new Picture(edges)));
            crossed += Math.min(1, drawing.crossings());
            assertTrue(drawing.clearance() >= 12);
        }
        assertTrue(crossed <= 2, crossed + " of 50 have crossings");
    }

    @Test
    void aPlanarBlockThatSpringsWouldCrossIsDrawnFromItsFaces() {
        String octahedron = "0-1:b 1-2:r 1-3:r 1-4:r 1-5:r 2-3:b 3-4:b 4-5:b 5-2:b 6-2:r 6-3:r 6-4:r 6-5:r";
        assertEquals(0, new Drawing(complete(octahedron)).crossings());
    }

    @Test
    void jointsOfADenseBlockAreClearOfItsEdges() {
        String all = join(144, i -> i / 12 < i % 12 ? i / 12 + "-" + i % 12 : "");
        assertTrue(new Drawing(complete(all)).clearance() >= 12);
    }

    @Test
    void aStalkStandsStraightUp() {
        assertEquals("0a-1:b 1-2:r 0a@0 1@0,84 2@0,168", PictureText.write(complete("0-1:b 1-2:r")));
    }

    @Test
    void anEdgeFromGroundToGroundIsAnArchOnFeetNotYetUsed() {
        Picture picture = complete("0-0:b 0a-1:r 0c@500");
        assertEquals("0b-0d:b", PictureText.write(picture.edges().get(0)));
        assertTrue(new Drawing(picture).middle(0).getY() >= 50);
    }

    @Test
    void aNewJointGoesBesideItsNeighbourAndANewPieceToTheRight() {
        Picture picture = complete("0a-3:b 0a@300 3@300,90 3-9:r 0-5:g");
        assertEquals(new Point(300, 174), picture.places().get(9));
        assertEquals(new Point(376, 84), picture.places().get(5));
    }

    static Stream<Named<String>> large() {
        return Stream.of(
                Named.of("stalk", join(2000, i -> i + "-" + (i + 1))),
                Named.of("star", "0-1:b " + join(1999, i -> "1-" + (i + 2))),
                Named.of("comb", join(2000, i -> i / 2 * 2 + "-" + (i + 1))),
                Named.of("cycle", join(2000, i -> i + "-" + (i + 1) % 2000)),
                Named.of("dense block", join(2000, i -> i / 45 + "-" + i % 45)),
                Named.of("strands", "0-1:b " + join(1999, i -> "1-2")),
                Named.of("petals", "0-1:b " + join(1999, i -> "1-1")),
                Named.of("arches", join(2000, i -> "0-0")),
                Named.of("star on a given joint", "0-1:b 1@0,90 " + join(1999, i -> "1-" + (i + 2))));
    }

    @ParameterizedTest
    @MethodSource("large")
    void twoThousandEdgesOfAnyShapeAreLaidOut(String text) {
        Picture complete = complete(text);
        Drawing drawing = new Drawing(complete);
        assertTrue(drawing.closestVertices() >= 24);
        assertTrue(drawing.lowest() >= -1);
        assertEquals(complete, complete(PictureText.write(complete)));
    }

    private static String join(int count, IntFunction<String> ends) {
        return IntStream.range(0, count)
                .mapToObj(ends)
                .filter(pair -> !pair.isEmpty())
                .collect(Collectors.joining(":b ", "", ":b"));
    }

    private static Picture complete(String text) {
        return PictureLayout.complete(PictureText.read(text));
    }
}
