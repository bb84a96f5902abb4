package nimbush.widgets.hackenbush;

import java.util.List;
import java.util.Optional;
import nimbush.base.LimitException;
import nimbush.base.SmallCache;
import nimbush.games.hackenbush.layout.PictureLayout;
import nimbush.games.hackenbush.rules.Picture;
import nimbush.games.hackenbush.rules.PictureText;
import nimbush.language.eval.Evaluation;
import nimbush.number.Dyadic;
import nimbush.rules.PositionException;
import nimbush.ui.Slice;

/**
 * What an expression puts on the table. The two pictures have the same edges and joints. Moves and values come from
 * the one as written, so that a link never depends on how pictures are laid out.
 *
 * @param drawn the picture with every place filled in, unless it is too large to draw
 */
record ParsedPicture(Picture picture, Optional<Picture> drawn) {
    static final int MOST_EDGES_DRAWN = 2_000;

    private static final String OPENING = "hackenbush(\"";
    private static final String CLOSING = "\")";
    private static final int PICTURES_KEPT = 8;

    /** Each touch of the figure needs its picture again, and laying one out is the slow part. */
    private static final class Kept {
        final SmallCache<String, ParsedPicture> drawn = new SmallCache<>(PICTURES_KEPT);
        final SmallCache<String, ParsedPicture> huge = new SmallCache<>(1);
    }

    /** Reads a picture, a stalk or a number, which stands for its stalk. */
    static Optional<ParsedPicture> of(String expr, Slice slice) {
        Kept kept = slice.tables().get(Kept.class, tables -> new Kept());
        ParsedPicture known = kept.drawn.get(expr);
        known = known == null ? kept.huge.get(expr) : known;
        if (known != null) {
            return Optional.of(known);
        }
        Optional<ParsedPicture> found = read(expression(expr), slice).map(ParsedPicture::of);
        found.ifPresent(parsed -> (parsed.drawn.isPresent() ? kept.drawn : kept.huge).put(expr, parsed));
        return found;
    }

    private static ParsedPicture of(Picture picture) {
        return new ParsedPicture(
                picture,
                picture.edges().size() <= MOST_EDGES_DRAWN
                        ? Optional.of(PictureLayout.complete(picture))
                        : Optional.empty());
    }

    private static Optional<Picture> read(String expression, Slice slice) {
        try {
            if (isPlain(expression)) {
                return Optional.of(PictureText.read(text(expression)));
            }
            Evaluation evaluation = slice.evaluate(expression);
            if (evaluation.position().isPresent()) {
                return evaluation.position().filter(Picture.class::isInstance).map(Picture.class::cast);
            }
            Optional<Dyadic> number = Slice.dyadic(evaluation);
            return number.map(Picture::stalk);
        } catch (PositionException | LimitException e) {
            // The evaluator meets the same fault, and its AnswerText tells the reader.
            return Optional.empty();
        }
    }

    /** Each edge by its joints and colour, with every foot as the ground: all that a game depends on. */
    List<String> cuts() {
        return picture.edges().stream()
                .map(edge -> Math.max(0, edge.from()) + " " + Math.max(0, edge.to())
                        + edge.colour().word())
                .toList();
    }

    /** Whether this is one picture and nothing else, as the editor writes it. */
    private static boolean isPlain(String expression) {
        return expression.startsWith(OPENING)
                && expression.endsWith(CLOSING)
                && expression.indexOf('"', OPENING.length()) == expression.length() - CLOSING.length();
    }

    /** What the reader wrote, as an expression. A bare list of edges is a picture, and so is nothing at all. */
    static String expression(String written) {
        if (!written.startsWith(OPENING) && PictureText.resembles(written)) {
            // A double quote would end the text, and a picture reads a single one alike.
            StringBuilder text = new StringBuilder(OPENING);
            for (int i = 0; i < written.length(); i++) {
                char c = written.charAt(i);
                text.append("\"“”„«»".indexOf(c) >= 0 ? '\'' : c);
            }
            return text + CLOSING;
        }
        boolean edges = written.isBlank();
        for (int i = 0; i < written.length(); i++) {
            char c = written.charAt(i);
            if ("\"“”({".indexOf(c) >= 0) {
                return written;
            }
            edges |= ":：@".indexOf(c) >= 0 || (c == '-' && i > 0 && Character.isDigit(written.charAt(i - 1)));
        }
        return edges ? OPENING + written + CLOSING : written;
    }

    /** The way back: what the text view shows for an expression. */
    static String text(String expr) {
        return isPlain(expr) ? expr.substring(OPENING.length(), expr.length() - CLOSING.length()) : expr;
    }

    /** Where {@link #text} begins in {@link #expression}. */
    static int textOffset(String expr) {
        return isPlain(expression(expr)) ? OPENING.length() : 0;
    }
}
