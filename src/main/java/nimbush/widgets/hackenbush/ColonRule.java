package nimbush.widgets.hackenbush;

import static j2html.TagCreator.p;
import static j2html.TagCreator.text;

import j2html.tags.DomContent;
import nimbush.canonical.Game;
import nimbush.games.hackenbush.rules.Block;
import nimbush.games.hackenbush.rules.Picture;
import nimbush.language.display.Display;
import nimbush.number.Dyadic;
import nimbush.rules.Colour;
import nimbush.ui.MathMarkup;
import nimbush.ui.Slice;

/** How to work out, by hand, what an edge is worth with a load on it. */
final class ColonRule {
    private ColonRule() {}

    /** For a block that is one edge. */
    static Colour colour(Picture picture, Block block) {
        return picture.edges().get(block.edges().get(0)).colour();
    }

    /** What an edge is worth with no load. */
    static Game edge(Colour colour, Slice slice) {
        return colour == Colour.GREEN
                ? slice.tables().games().nimber(1)
                : slice.tables().games().number(Dyadic.of(colour.sign()));
    }

    static Display sum(Colour colour, Game load, Slice slice) {
        return MathMarkup.ordinalSum(edge(colour, slice), load, slice);
    }

    static DomContent explain(Colour colour, Game load, Slice slice) {
        if (colour == Colour.GREEN && load.isNimber()) {
            return p("A green edge makes the Nim heap on it one taller.");
        }
        if (colour == Colour.GREEN || !load.isNumber()) {
            String who = colour == Colour.GREEN ? "either player" : colour == Colour.BLUE ? "Left" : "Right";
            return p(
                    "The moves are those of the load, and for " + who + " one more: cutting the edge, which leaves 0.");
        }
        Dyadic x = load.asNumber().orElseThrow();
        Dyadic own = colour == Colour.BLUE ? x : x.negate();
        if (own.signum() >= 0) {
            return p("The load does not favour the other player, so the edge counts as one whole move more.");
        }
        // The least n with x + n > 1.
        Dyadic n = own.negate().floor().add(Dyadic.of(2));
        Dyadic shifted = colour == Colour.BLUE ? x.add(n) : x.subtract(n);
        Dyadic halvings = n.subtract(Dyadic.ONE);
        return p(
                text((colour == Colour.BLUE ? "Add " : "Subtract ") + n
                        + ", the least whole number that takes the load "
                        + (colour == Colour.BLUE ? "above 1" : "below −1") + ", to get "),
                MathMarkup.inline(MathMarkup.of(slice.tables().games().number(shifted), slice), "."),
                text(" Then halve that " + (halvings.equals(Dyadic.ONE) ? "once" : halvings + " times")
                        + ": the halvings are always one fewer than the whole number."));
    }
}
