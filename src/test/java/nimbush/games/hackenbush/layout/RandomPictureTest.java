package nimbush.games.hackenbush.layout;

import static nimbush.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import nimbush.games.hackenbush.rules.Block;
import nimbush.games.hackenbush.rules.Picture;
import nimbush.rules.Colour;
import org.junit.jupiter.api.Test;

class RandomPictureTest {
    private static final List<Colour> RED_BLUE = List.of(Colour.BLUE, Colour.RED);

    @Test
    void everySizeIsGroundedCompleteAndOfTheColoursAsked() {
        for (int size = 1; size <= RandomPicture.MAX_EDGES; size++) {
            Picture picture = RandomPicture.of(size, RED_BLUE, size <= 40 || size % 10 == 0, -size);
            assertEquals(size, picture.edges().size());
            assertEquals(picture, PictureLayout.complete(picture));
            for (int edge = 0; edge < size; edge++) {
                assertTrue(picture.reachesGround(edge));
                assertTrue(RED_BLUE.contains(picture.edges().get(edge).colour()));
            }
        }
    }

    @Test
    void cyclesComeOnlyWhenAskedForAndInSmallBlocks() {
        for (int seed = 0; seed < 50; seed++) {
            List<Block> trees =
                    RandomPicture.of(30, RED_BLUE, false, seed).structure().blocks();
            assertTrue(trees.stream().allMatch(block -> block.kind() == Block.Kind.BRIDGE));
            List<Block> frames =
                    RandomPicture.of(30, RED_BLUE, true, seed).structure().blocks();
            assertTrue(frames.stream().anyMatch(block -> block.kind() == Block.Kind.CYCLIC));
            assertTrue(frames.stream().allMatch(block -> block.edges().size() <= 9));
        }
    }

    @Test
    void aSeedFixesThePictureAndOtherSeedsGiveOtherShapes() {
        Set<Picture> shapes = new HashSet<>();
        for (int seed = 0; seed < 50; seed++) {
            Picture picture = RandomPicture.of(16, List.of(Colour.GREEN), true, seed);
            assertEquals(picture, RandomPicture.of(16, List.of(Colour.GREEN), true, seed));
            shapes.add(picture);
        }
        assertTrue(shapes.size() >= 48);
    }

    @Test
    void sizesOutOfRangeAndNoColoursAreRefused() {
        assertRefused(
                IllegalArgumentException.class, "from 1 to 200 edges", () -> RandomPicture.of(0, RED_BLUE, true, 1));
        assertRefused(
                IllegalArgumentException.class, "from 1 to 200 edges", () -> RandomPicture.of(201, RED_BLUE, true, 1));
        assertRefused(IllegalArgumentException.class, "needs a colour", () -> RandomPicture.of(5, List.of(), true, 1));
    }
}
