package nimbush.games.rectangle;

import java.util.List;
import nimbush.draw.Mark;
import nimbush.draw.Outline;
import nimbush.draw.Size;
import nimbush.draw.Spot;
import nimbush.draw.Strokes;
import nimbush.draw.board.BoardFigure;
import nimbush.rules.Colour;
import nimbush.rules.Player;

/** A rectangle within the outline of what it was, with its breadth in blue and its height in red. */
public final class RectangleFigure extends BoardFigure {
    private static final int MOST_SQUARES = 12;
    private static final int MARGIN = 28;

    private final Rectangle rectangle;
    private final Rectangle outline;
    private final int unit;
    private final int left;

    /** The outline is an earlier rectangle if that was small enough to rule into squares, and otherwise this one. */
    public RectangleFigure(Rectangle rectangle, Rectangle outline) {
        this.rectangle = rectangle;
        this.outline = outline;
        this.unit = Math.max(outline.breadth(), outline.height()) <= 7 ? 34 : 24;
        this.left = 16 + 9 * Integer.toString(outline.height()).length();
        add(area("slot", 0, outline.breadth(), 0, outline.height()));
        if (rectangle.isGone()) {
            return;
        }
        add(area("sheet", 0, rectangle.breadth(), 0, rectangle.height()));
        Outline rules = new Outline();
        for (int line = 1; line < MOST_SQUARES; line++) {
            if (line < rectangle.breadth() && rectangle.breadth() <= MOST_SQUARES) {
                rules.moveTo(corner(line, 0)).lineTo(corner(line, rectangle.height()));
            }
            if (line < rectangle.height() && rectangle.height() <= MOST_SQUARES) {
                rules.moveTo(corner(0, line)).lineTo(corner(rectangle.breadth(), line));
            }
        }
        add(new Mark.Path("ruling", rules));
        Spot origin = corner(0, 0);
        Spot across = corner(rectangle.breadth(), 0);
        Spot up = corner(0, rectangle.height());
        Strokes.of(Colour.RED, Outline.line(origin, up)).forEach(this::add);
        Strokes.of(Colour.BLUE, Outline.line(origin, across)).forEach(this::add);
        add(new Mark.Label("", origin.towards(across, 0.5).plus(0, 16), "" + rectangle.breadth(), 16));
        add(new Mark.Label("", origin.towards(up, 0.5).plus(-9, 0), "" + rectangle.height(), 16, Mark.Anchor.END));
    }

    /** Whether a side of this length is drawn to scale, with a target for each cut. */
    public static boolean isRuled(int length) {
        return length <= MOST_SQUARES;
    }

    private static int drawn(int length) {
        return isRuled(length) ? length : 7;
    }

    private Spot corner(int across, int up) {
        return new Spot(left + drawn(across) * unit, 4 + (drawn(outline.height()) - drawn(up)) * unit);
    }

    private Mark area(String role, int fromAcross, int toAcross, int fromUp, int toUp) {
        Spot corner = corner(fromAcross, toUp);
        Spot extent = corner(toAcross, fromUp).minus(corner);
        return new Mark.Box(role, corner, extent.x(), extent.y(), 0);
    }

    @Override
    public void offer(Player player) {
        int length = rectangle.side(player);
        for (int kept = 0; kept < length && isRuled(length); kept++) {
            int across = player == Player.LEFT ? kept : 0;
            int up = kept - across;
            int toAcross = player == Player.LEFT ? kept + 1 : rectangle.breadth();
            int toUp = player == Player.LEFT ? rectangle.height() : kept + 1;
            Spot centre = corner(across, up).towards(corner(toAcross, toUp), 0.5);
            target(
                    Integer.toString(kept),
                    centre,
                    new Mark.Dot("offer " + role(player), centre, 3),
                    preview(List.of(area("veil " + role(player), across, rectangle.breadth(), up, rectangle.height()))),
                    area("reach", across, toAcross, up, toUp));
        }
    }

    @Override
    protected Size size() {
        return new Size(drawn(outline.breadth()) * unit + 2 * left, drawn(outline.height()) * unit + 4 + MARGIN);
    }
}
