package nimbush.games.ghost;

import java.util.List;
import nimbush.draw.Mark;
import nimbush.draw.Outline;
import nimbush.draw.Size;
import nimbush.draw.Spot;
import nimbush.draw.board.BoardFigure;
import nimbush.rules.Move;
import nimbush.rules.Player;

/** The letters so far, each in the colour of who added it, over an alphabet in which the legal ones are keys. */
public final class GhostFigure extends BoardFigure {
    private static final int PITCH = 38;
    private static final int PER_LINE = 7;
    private static final int ALPHABET = 26;

    private final Ghost ghost;
    private final int lines;

    public GhostFigure(Ghost ghost, List<Move> history) {
        this.ghost = ghost;
        String letters = ghost.letters();
        this.lines = letters.length() / PER_LINE + 1;
        int given = letters.length() - history.size();
        for (int index = 0; index < letters.length(); index++) {
            if (index < given) {
                add(box("slot", cell(index, 0), PITCH - 4, PITCH - 4, 7));
                add(new Mark.Label("letter", cell(index, 0), capital(letters.charAt(index)), 18));
            } else {
                animate(
                        "arriving",
                        "" + index,
                        tile(history.get(index - given).player(), index, letters.charAt(index)));
            }
        }
        Spot blank = cell(letters.length(), 0).plus(0, 15);
        add(new Mark.Path("border", Outline.line(blank.plus(-14, 0), blank.plus(14, 0))));
        for (char letter = 'a'; letter <= 'z'; letter++) {
            add(new Mark.Label("letter unused", key(letter), capital(letter), 15));
        }
    }

    private static List<Mark> tile(Player player, int index, char letter) {
        return List.of(
                piece(colour(player), cell(index, 0), PITCH - 3, PITCH - 3, 7),
                new Mark.Label("on-piece letter", cell(index, 0), capital(letter), 18));
    }

    private static String capital(char letter) {
        return String.valueOf((char) (letter - 'a' + 'A'));
    }

    private static Spot cell(int index, int top) {
        int line = index / PER_LINE;
        return new Spot((index % PER_LINE + 0.5) * PITCH, top + (line + 0.5) * PITCH);
    }

    private Spot key(char letter) {
        return cell(letter - 'a', lines * PITCH + 12);
    }

    @Override
    public void offer(Player player) {
        for (Move move : ghost.moves(player)) {
            char letter = move.name().charAt(0);
            Spot centre = key(letter);
            target(
                    move.name(),
                    centre,
                    box("handle " + role(player), centre, PITCH - 5, PITCH - 5, 7),
                    new Mark.Label("letter", centre, capital(letter), 15),
                    preview(tile(player, ghost.letters().length(), letter)),
                    reach(centre, PITCH, PITCH));
        }
    }

    @Override
    public Spot signPlace(Target target) {
        return target.centre().plus(13, -14);
    }

    @Override
    protected Size size() {
        int keyLines = (ALPHABET + PER_LINE - 1) / PER_LINE;
        return new Size(PER_LINE * PITCH, (lines + keyLines) * PITCH + 12);
    }
}
