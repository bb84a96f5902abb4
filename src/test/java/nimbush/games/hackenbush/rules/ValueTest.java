package nimbush.games.hackenbush.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import nimbush.base.Budget;
import nimbush.canonical.Game;
import nimbush.canonical.Games;
import nimbush.canonical.NumberUpStar;
import nimbush.number.Dyadic;
import nimbush.number.SignExpansion;
import nimbush.number.Simplicity;
import nimbush.rules.Colour;
import nimbush.rules.Player;
import nimbush.theory.Tables;
import nimbush.theory.normal.NormalPlay;

class ValueTest {
    private final Tables tables = new Tables(new Budget());
    private final Games games = tables.games();

    @Provide
    Arbitrary<Picture> redBlue() {
        return Pictures.upTo(12, "br", "br", "bbr", "brr");
    }

    @Provide
    Arbitrary<Picture> mixed() {
        return Pictures.upTo(9, "brg", "brgg", "bbrrg", "bg", "g");
    }

    @Property(tries = 600)
    void aRedBluePictureIsWorthWhatFullSearchFinds(@ForAll("redBlue") Picture picture) {
        assertSame(new FullSearch(picture, games).value(), picture.canonicalForm(tables));
    }

    @Property(tries = 600)
    void aMixedPictureIsWorthWhatFullSearchFinds(@ForAll("mixed") Picture picture) {
        assertSame(new FullSearch(picture, games).value(), picture.canonicalForm(tables));
    }

    @Property(tries = 600)
    void theWinnerAloneAgreesWithFullSearch(@ForAll("mixed") Picture picture, @ForAll Player player) {
        assertEquals(
                new FullSearch(picture, games).value().outcome().winsStarting(player),
                picture.winsStarting(player, new Tables(new Budget())));
    }

    @Property(tries = 100)
    void swappingTheColoursNegatesTheValue(@ForAll("mixed") Picture picture) {
        assertSame(games.negate(picture.canonicalForm(tables)), picture.negate().canonicalForm(tables));
    }

    @Property(tries = 12)
    void aLargerBlockIsTheSimplestNumberBetweenItsOptions(@ForAll Random random) {
        Picture picture = Pictures.connected(19, 13, "br", random);
        List<List<Game>> options = new ArrayList<>();
        for (Player player : Player.values()) {
            options.add(picture.moves(player).stream()
                    .map(move -> new NormalPlay(tables).canonicalForm(move.result()))
                    .toList());
        }
        assertEquals(
                games.of(options.get(0), options.get(1)).asNumber(),
                picture.canonicalForm(new Tables(new Budget())).asNumber());
    }

    @Property(tries = 100)
    void aTreeFoldsAsItsSignsConcatenate(@ForAll @IntRange(min = 1, max = 6) int reach, @ForAll Random random) {
        Picture tree = Pictures.tall(300, reach, "br", random);
        Dyadic[] loads = new Dyadic[301];
        Arrays.fill(loads, Dyadic.ZERO);
        for (int i = 299; i >= 0; i--) {
            Edge edge = tree.edges().get(i);
            loads[edge.from()] = loads[edge.from()].add(
                    SignExpansion.concatenate(Dyadic.of(edge.colour().sign()), loads[edge.to()]));
        }
        assertEquals(Optional.of(loads[0]), tree.canonicalForm(tables).asNumber());
    }

    @Example
    void aStalkOfTheGreatestHeightIsTheNumberOfItsSigns() {
        Picture stalk = Pictures.tall(Picture.MAX_EDGES, 1, "br", new Random(1));
        boolean[] signs = new boolean[Picture.MAX_EDGES];
        for (int i = 0; i < signs.length; i++) {
            signs[i] = stalk.edges().get(i).colour() == Colour.BLUE;
        }
        assertEquals(Optional.of(numberOf(signs)), stalk.canonicalForm(tables).asNumber());
    }

    @Example
    void aTallStalkNeedsNoGameForEachEdge() {
        assertSame(games.nimber(100_000), Pictures.stalk("G^100000").canonicalForm(tables));
        Dyadic mountain =
                Pictures.stalk("(BR)^25000").canonicalForm(tables).stops().left();
        assertSame(
                games.of(new NumberUpStar(mountain, 0, 50_000)),
                Pictures.stalk("(BR)^25000 G^50000").canonicalForm(tables));
    }

    /** Its numbers do not fit the search's fixed point, and its comparisons run deeper than its stack. */
    @Example
    void aCycleUnderATallStalkFollowsTheSimplicityRule() {
        List<Colour> signs = new ArrayList<>();

        // Two blue edges side by side under x are {1:x, G(x^L) | G(x^R)}.
        Dyadic left = null;
        Dyadic right = null;
        Dyadic value = Dyadic.of(2);
        Random random = new Random(2);
        for (int height = 0; height < 150; height++) {
            boolean plus = height > 0 && random.nextBoolean();
            signs.add(plus ? Colour.BLUE : Colour.RED);
            Dyadic load = Picture.stalk(signs).canonicalForm(tables).stops().left();
            left = plus ? value : left;
            right = plus ? right : value;
            Dyadic cut = SignExpansion.concatenate(Dyadic.ONE, load);
            value = Simplicity.between(left == null ? cut : cut.max(left), right);
        }
        List<Edge> edges = new ArrayList<>(PictureText.read("0-1:b 0-1:b").edges());
        for (Colour colour : signs) {
            edges.add(new Edge(edges.size() - 1, edges.size(), colour));
        }
        assertEquals(
                Optional.of(value), new Picture(edges).canonicalForm(tables).asNumber());
    }

    @Example
    void anEditSearchesOnlyTheBlockThatItChanged() {
        String house = "0-1:b 1-2:r 2-3:b 3-4:r 4-0:b 1-5:r 5-6:b 6-3:r 2-7:b 7-8:r 8-4:r 5-9:r 9-7:b 6-10:b 10-8:r";
        String shed = " 0-21:r 21-22:b 22-0:";
        int whole = work(house + shed + "b");
        int shedAlone = resultsOf(PictureText.read(shed + "r"), new Tables(new Budget()));
        assertTrue(whole > 20 * shedAlone);
        assertTrue(work(house + shed + "r") <= shedAlone);
        assertEquals(1, work("0-99:r " + house.replace("0-1:", "0a-1:") + shed + "r 1@5,5"));
        assertEquals(1, work("0-99:r " + house.replace("4-0:", "4-99:").replace("0-1:", "99-1:")));
    }

    private int work(String text) {
        return resultsOf(PictureText.read(text), tables);
    }

    /** Counts what the searches keep, and one for the picture's own value. */
    private static int resultsOf(Picture picture, Tables tables) {
        int before = tables.budget().resultsKept();
        picture.canonicalForm(tables);
        return tables.budget().resultsKept() - before;
    }

    /** The number whose expansion is these signs, true being plus. Takes linear time. */
    private static Dyadic numberOf(boolean[] signs) {
        int run = 0;
        while (run < signs.length && signs[run] == signs[0]) {
            run++;
        }
        int places = signs.length - run;
        Dyadic magnitude = Dyadic.of(run);
        if (places > 0) {
            byte[] digits = new byte[places / 8 + 1];
            for (int place = 1; place <= places; place++) {
                int bit = places - place;
                if (bit == 0 || signs[run + place] == signs[0]) {
                    digits[digits.length - 1 - bit / 8] |= (byte) (1 << (bit % 8));
                }
            }
            magnitude = Dyadic.of(run - 1).add(Dyadic.of(new BigInteger(1, digits), places));
        }
        return signs.length > 0 && signs[0] ? magnitude : magnitude.negate();
    }
}
