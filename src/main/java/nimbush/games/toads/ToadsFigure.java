package nimbush.games.toads;

import java.util.ArrayList;
import java.util.List;
import nimbush.draw.Mark;
import nimbush.draw.Size;
import nimbush.draw.Spot;
import nimbush.draw.board.BoardFigure;
import nimbush.rules.Player;

/** A strip of squares, with toads that look to the right and frogs that look to the left. A long strip wraps. */
public final class ToadsFigure extends BoardFigure {
    private static final int SIDE = 46;
    private static final int PER_LINE = 12;

    private final ToadsStrip strip;

    public ToadsFigure(ToadsStrip strip) {
        this.strip = strip;
        for (int square = 0; square < length(); square++) {
            add(box("cell firm", centre(square), SIDE, SIDE, 0));
        }
        for (Player player : Player.values()) {
            // No animal passes one of its own kind, so its rank names it, and it is seen to move.
            int rank = 0;
            for (int square = 0; square < length(); square++) {
                if (strip.squares().charAt(square) == ToadsStrip.piece(player)) {
                    add(Mark.Group.keyed("animal", role(player) + rank++, centre(square), animal(player, Spot.ORIGIN)));
                }
            }
        }
    }

    private static List<Mark> animal(Player player, Spot centre) {
        List<Mark> marks = new ArrayList<>(List.of(piece(colour(player), centre.plus(0, 4), 36, 28, 13)));
        for (int eye = -8; eye <= 8; eye += 16) {
            marks.add(new Mark.Dot("eye " + role(player), centre.plus(eye, -11), 5.2));
            marks.add(new Mark.Dot("pupil", centre.plus(eye + 1.8 * player.sign(), -11), 2.2));
        }
        marks.add(new Mark.Label("on-piece letter", centre.plus(0, 5), "" + ToadsStrip.piece(player), 13));
        return marks;
    }

    private int length() {
        return strip.squares().length();
    }

    private Spot centre(int square) {
        int line = square / PER_LINE;
        return new Spot(1 + (square % PER_LINE + 0.5) * SIDE, 1 + SIDE / 2.0 + line * (SIDE + 12));
    }

    @Override
    public void offer(Player player) {
        for (int square = 0; square < length(); square++) {
            int landing = strip.landing(player, square);
            if (landing >= 0) {
                target(
                        Integer.toString(square + 1),
                        centre(square),
                        box("offer " + role(player), centre(square).plus(0, SIDE / 2.0 + 5), 22, 4, 2),
                        preview(animal(player, centre(landing))),
                        reach(centre(square), SIDE, SIDE),
                        reach(centre(landing), SIDE, SIDE));
            }
        }
    }

    @Override
    public void offerChanges() {
        for (int square = 0; square < length(); square++) {
            Spot centre = centre(square);
            target(
                    ToadsBoard.Change.SQUARE.with(square).text(),
                    centre,
                    preview(List.of(box("chosen", centre, SIDE - 3, SIDE - 3, 4))),
                    reach(centre, SIDE, SIDE));
        }
    }

    @Override
    protected Size size() {
        int lines = Math.max(1, (length() + PER_LINE - 1) / PER_LINE);
        return new Size(Math.min(length(), PER_LINE) * SIDE + 2, lines * (SIDE + 12));
    }
}
