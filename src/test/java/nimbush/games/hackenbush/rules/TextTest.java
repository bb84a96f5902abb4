package nimbush.games.hackenbush.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import nimbush.base.Budget;
import nimbush.base.LimitException;
import nimbush.number.Dyadic;
import nimbush.rules.Colour;
import nimbush.rules.Move;
import nimbush.rules.Player;
import nimbush.rules.PositionException;
import nimbush.theory.Tables;

class TextTest {
    @Provide
    Arbitrary<String> scraps() {
        return Arbitraries.strings()
                .withChars("0012-:bgr@~, ()^+wa\u200b𝔸".toCharArray())
                .ofMaxLength(14);
    }

    @Property(tries = 200)
    void aWrittenPictureReadsBack(@ForAll Random random) {
        List<Edge> edges = new ArrayList<>();
        Map<Integer, Point> places = new LinkedHashMap<>();
        for (int i = random.nextInt(6); i > 0; i--) {
            int vertex = random.nextInt(1600) - 800;
            Point point = new Point(random.nextInt(21) - 10, random.nextInt(21) - 10);
            edges.add(new Edge(
                    vertex,
                    random.nextInt(5) - 2,
                    List.of(Colour.values()).get(random.nextInt(3)),
                    random.nextBoolean() ? Optional.of(point) : Optional.empty()));
            places.put(vertex, vertex > 0 ? point : new Point(point.x(), 0));
        }
        Picture picture = new Picture(edges, places);
        assertEquals(picture, PictureText.read(PictureText.write(picture)));
    }

    @Example
    void feetAreLetteredAsColumnsAre() {
        assertEquals(
                List.of("0", "0a", "0z", "0aa", "0ba"),
                List.of(0, -1, -26, -27, -53).stream().map(PictureText::name).toList());
    }

    @Example
    void aPictureReadsTheSameHoweverItIsTyped() {
        String clean = "0a-1:b~-5,6 1-2:r 0a@40 1@-3,90";
        for (String typed : List.of(
                "\ufeff0A-1:Blue~-5,6\r\n\r\n1-2:RED\r\n0a@40\r\n1@-3,90\r\n",
                "0a – 1 : b ~ −5 , 6;\u00a01−2:r;0a @ 40,0;1 @ -3, 90",
                "0a@40,0a--1:bl\u200bue~-5,6,1@-3,90,1—2:r,",
                "\t0a@40, 0a-1:b~-5,6, 1-2:r, 1@-3,90, 1@-3,90")) {
            assertEquals(clean, PictureText.write(PictureText.read(typed)));
        }
    }

    @Example
    void aBadPictureIsToldWhatIsWrongAndWhere() {
        Function<String, Picture> read = PictureText::read;
        assertRefused(read, "0-1:b 1-2:q", "q", "is not a colour");
        assertRefused(read, "0-1:b 1-2 2-3:b", "1-2", "needs a colour");
        assertRefused(read, "0-1: 1-2:b", "0-1:", "needs a colour");
        assertRefused(read, "0-x:b", "0-x:b", "needs a second vertex");
        assertRefused(read, "0-1:b 7", "7", "needs a second vertex");
        assertRefused(read, "a-b:r", "a-b:r", "is not an edge");
        assertRefused(read, "0-1:b~4", "0-1:b~4", "two whole numbers for its bend");
        assertRefused(read, "1@4.5,6", "1@4.5", "two whole numbers for its place");
        assertRefused(read, "1@1000001,6", "1@1000001", "±1,000,000");
        assertRefused(read, "0-12345678901:b", "0-12345678901:b", "999,999,999");
        assertRefused(read, "0a@4,5", "0a@4,5", "lifts a foot");
        assertRefused(read, "1@4,5 1@4,6", "1@4,6", "second place");
    }

    @Example
    void aStalkReadsTheSameHoweverItIsTyped() {
        Picture clean = PictureText.read("0-1:b 1-2:r 2-3:b 3-4:r 4-5:r 5-6:g");
        for (String typed : List.of(
                "BRBRRG",
                "l r l r r g",
                "+−+--G",
                "(+ -)^2 - G",
                "blue, Red, BLUE, red^{2} green",
                "\ufeff((BR)²)^(1) G^0 R\u00a0G\r\n")) {
            assertEquals(clean, Pictures.stalk(typed));
        }
    }

    @Example
    void aBadStalkIsToldWhatIsWrongAndWhere() {
        Function<String, Picture> read = Pictures::stalk;
        assertRefused(read, "BXR", "X", "is not an edge of a stalk");
        assertRefused(read, "+–+", "–", "is a dash");
        assertRefused(read, "+^w -", "^w", "infinite run");
        assertRefused(read, "+ (- +)^(ω+1)", "^(ω+1)", "infinite run");
        assertRefused(read, "+^ -", "^", "whole number of repeats");
        assertRefused(read, "+ (-", "(", "never closed");
        assertRefused(read, "+ -)", ")", "closes no bracket");
    }

    private static void assertRefused(Function<String, Picture> read, String text, String place, String cause) {
        PositionException refusal = assertThrows(PositionException.class, () -> read.apply(text));
        assertEquals(place, text.substring(refusal.offset(), refusal.offset() + refusal.length()));
        assertTrue(refusal.reason().contains(cause), refusal.reason());
    }

    @Property(tries = 2000)
    void anyTextIsReadOrRefusedAtAPlaceWithinIt(@ForAll("scraps") String text, @ForAll boolean stalk) {
        try {
            Picture picture = stalk ? Pictures.stalk(text) : PictureText.read(text);
            assertEquals(picture, PictureText.read(PictureText.write(picture)));
        } catch (PositionException refusal) {
            assertTrue(refusal.length() > 0 && refusal.offset() + refusal.length() <= text.length());
        }
    }

    @Example
    void tooManyEdgesAreRefusedWithTheLimitNamed() {
        for (Runnable tooLarge : List.<Runnable>of(
                () -> Pictures.stalk("((+^1000)^1000)^1000"),
                () -> Pictures.stalk("+^99999999999999"),
                () -> PictureText.read("0-1:b ".repeat(Picture.MAX_EDGES + 1)),
                () -> Picture.stalk(Dyadic.of(1, -80)))) {
            assertTrue(
                    assertThrows(LimitException.class, tooLarge::run).reason().contains("200,000"));
        }
    }

    @Property(tries = 200)
    void theStalkOfANumberIsWorthIt(
            @ForAll @IntRange(min = -300, max = 300) int numerator, @ForAll @IntRange(max = 9) int exponent) {
        Dyadic x = Dyadic.of(numerator, exponent);
        assertEquals(
                Optional.of(x),
                Picture.stalk(x).canonicalForm(new Tables(new Budget())).asNumber());
    }

    @Example
    void edgesThatAreWrittenAlikeAreDifferentMoves() {
        Picture picture = PictureText.read("0-1:b~5,0 0-1:b 1-2:r 0-1:g 7-8:b 0-1:b");
        assertEquals(
                List.of("0-1:b", "0-1:b.2", "0-1:g", "0-1:b.3"),
                picture.moves(Player.LEFT).stream().map(Move::name).toList());
    }

    @Example
    void aCutKeepsThePlacesOfWhatIsLeft() {
        Picture picture = PictureText.read("0a-1:b 1-2:r 0b-3:g 7-8:b 0a@0 1@0,5 2@0,9 0b@4 3@4,5 7@9,9");
        assertEquals(
                "hackenbush(\"0b-3:g 7-8:b 0b@4 3@4,5 7@9,9\")", picture.cut(0).text());
    }
}
