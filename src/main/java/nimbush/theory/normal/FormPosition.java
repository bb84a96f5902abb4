package nimbush.theory.normal;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import nimbush.base.Budget;
import nimbush.base.LimitException;
import nimbush.base.LimitException.Limit;
import nimbush.canonical.Game;
import nimbush.rules.LazyMove;
import nimbush.rules.Move;
import nimbush.rules.Player;
import nimbush.rules.Position;
import nimbush.rules.Sum;
import nimbush.theory.Tables;
import nimbush.value.Value;

/**
 * A form {L | R} as it was written, bad options and all. Each option is a position of any kind, and a move is named by
 * its place on its side, from 1.
 *
 * @param sides gives the options on demand, since names can make a form far larger than its text
 * @param value which the notation has already found in reading it
 * @param name the call that it is, in a game that the reader has defined, or nothing. It reads back after the definition.
 */
public record FormPosition(Function<Player, List<Position>> sides, Value value, String name) implements SolvedPosition {
    private static final int MAX_TEXT = 2_000_000;

    public List<Position> options(Player player) {
        return sides.apply(player);
    }

    @Override
    public Value value(Tables tables) {
        return value;
    }

    @Override
    public Game canonicalForm(Tables tables) {
        return value.canonicalForm();
    }

    @Override
    public List<Move> moves(Player player) {
        List<Move> moves = new ArrayList<>();
        for (Position option : options(player)) {
            moves.add(new LazyMove(player, Integer.toString(moves.size() + 1), () -> option));
        }
        return moves;
    }

    @Override
    public FormPosition negate() {
        return new FormPosition(
                player -> new Sum(options(player.opponent())).negate().parts(),
                value.negate(),
                name.isEmpty() ? "" : name.startsWith("-") ? name.substring(1) : "-" + name);
    }

    @Override
    public String text() {
        if (!name.isEmpty()) {
            return name;
        }
        Budget budget = value.games().budget();
        budget.descend();
        String left = text(Player.LEFT);
        String text = (left.startsWith("{") ? "{ " : "{") + left + " | " + text(Player.RIGHT) + "}";
        budget.ascend();
        return text;
    }

    private String text(Player player) {
        StringBuilder side = new StringBuilder();
        for (Position option : options(player)) {
            side.append(side.isEmpty() ? "" : ", ").append(option.text());
            if (side.length() > MAX_TEXT) {
                throw new LimitException(Limit.SIZE, "This form is too long to write out.");
            }
        }
        return side.toString();
    }
}
