package nimbush.theory.normal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import nimbush.canonical.Game;
import nimbush.canonical.Games;
import nimbush.canonical.NumberUpStar;
import nimbush.number.Rational;
import nimbush.rules.Player;
import nimbush.theory.Tables;

/**
 * Short names that depend on a value alone, so that links outlive any change to how values are found or printed. A
 * number-up-star is spelt out, as in {@code 1/2v3*2}. Any other form may be vast, and is {@code g} and a fingerprint.
 * Links hold these names, so none of this may change.
 */
final class OptionNames {
    private final Games games;
    private final Map<Game, Integer> fingerprints = new HashMap<>();

    OptionNames(Tables tables) {
        this.games = tables.games();
    }

    String of(Game game) {
        return game.asNumberUpStar()
                .map(OptionNames::spell)
                .orElseGet(() -> "g" + Integer.toString(fingerprint(game) >>> 1, Character.MAX_RADIX));
    }

    private static String spell(NumberUpStar x) {
        Rational number = Rational.of(x.number());
        return number.numerator()
                + (number.isInteger() ? "" : "/" + number.denominator())
                + (x.ups() == 0 ? "" : (x.ups() > 0 ? "^" : "v") + Math.abs(x.ups()))
                + (x.star() == 0 ? "" : "*" + x.star());
    }

    private int fingerprint(Game game) {
        List<Game> pending = new ArrayList<>(List.of(game));
        while (!pending.isEmpty()) {
            games.budget().spend();
            int waiting = pending.size();
            Game top = pending.get(waiting - 1);
            if (!fingerprints.containsKey(top)) {
                int print = top.asNumberUpStar().isPresent()
                        ? of(top).hashCode()
                        : side(top, Player.LEFT, pending) * 31 + mix(side(top, Player.RIGHT, pending));
                if (pending.size() > waiting) {
                    continue;
                }
                fingerprints.put(top, mix(print));
            }
            pending.remove(waiting - 1);
        }
        return Objects.requireNonNull(fingerprints.get(game));
    }

    /** A sum, so that the order of the options does not count. Those that are not yet known go on the stack. */
    private int side(Game game, Player player, List<Game> pending) {
        int sum = 1;
        for (Game option : games.options(game, player)) {
            Integer print = fingerprints.get(option);
            if (print == null) {
                pending.add(option);
            } else {
                sum += print;
            }
        }
        return sum;
    }

    private static int mix(int bits) {
        int mixed = (bits ^ (bits >>> 16) ^ 0x2545F491) * 0x9E3779B1;
        return (mixed ^ (mixed >>> 15)) * 0x85EBCA6B;
    }
}
