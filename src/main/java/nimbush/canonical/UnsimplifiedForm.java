package nimbush.canonical;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import nimbush.rules.Player;

/** A sum, a negative or an ordinal sum as its definition gives it: the options before any is simplified away. */
public record UnsimplifiedForm(List<Option> left, List<Option> right) {
    /** Which operand a move is made in. A negative has only a first. */
    public enum Operand {
        FIRST,
        SECOND
    }

    /**
     * An option of the result, and where it comes from.
     *
     * @param source the option of the operand that the move goes to; for a negative it is the other player's
     */
    public record Option(Operand operand, Game source, Game value) {}

    /** G + H = {G^L + H, G + H^L | G^R + H, G + H^R}. */
    public static UnsimplifiedForm ofSum(Game g, Game h, Games games) {
        return of(player ->
                options(games.options(g, player), games.options(h, player), games.optionsOfSum(g, h, player)));
    }

    /** −G = {−G^R | −G^L}. */
    public static UnsimplifiedForm ofNegative(Game g, Games games) {
        return of(player -> {
            List<Option> options = new ArrayList<>();
            for (Game source : games.options(g, player.opponent())) {
                options.add(new Option(Operand.FIRST, source, games.negate(source)));
            }
            return options;
        });
    }

    /** G:H = {G^L, G:H^L | G^R, G:H^R}. */
    public static UnsimplifiedForm ofOrdinalSum(OrdinalSum base, Game h, Games games) {
        return of(player -> options(base.options(player), games.options(h, player), base.optionsUnder(h, player)));
    }

    private static UnsimplifiedForm of(Function<Player, List<Option>> side) {
        return new UnsimplifiedForm(side.apply(Player.LEFT), side.apply(Player.RIGHT));
    }

    private static List<Option> options(List<Game> inFirst, List<Game> inSecond, List<Game> values) {
        List<Option> options = new ArrayList<>();
        for (Game source : inFirst) {
            options.add(new Option(Operand.FIRST, source, values.get(options.size())));
        }
        for (Game source : inSecond) {
            options.add(new Option(Operand.SECOND, source, values.get(options.size())));
        }
        return options;
    }

    /** The way from these options to the value. */
    public Simplification simplification(Games games) {
        return games.simplification(values(left), values(right));
    }

    private static List<Game> values(List<Option> options) {
        List<Game> values = new ArrayList<>();
        for (Option option : options) {
            values.add(option.value);
        }
        return values;
    }
}
