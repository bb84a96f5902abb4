package nimbush.canonical;

import java.util.ArrayList;
import java.util.List;
import nimbush.rules.Player;

/**
 * The steps that the engine takes from a form to its value. Each keeps the value. If that is a number, the last form
 * gives it by the simplicity rule; otherwise the last form is canonical, and may have a name.
 */
public record Simplification(List<Game> left, List<Game> right, List<Step> steps, Game value) {
    /** The removal of one of a player's options. */
    public sealed interface Step {
        Player player();

        Game option();
    }

    /** The player likes another option at least as much. It is the same game when the option was listed twice. */
    public record Dominated(Player player, Game option, Game better) implements Step {}

    /**
     * The opponent has a reply to the option that the opponent likes at least as much as the whole form.
     *
     * @param replacements the player's options from the reply, without those that the form has or has bypassed already
     */
    public record Reversed(Player player, Game option, Game reply, List<Game> replacements) implements Step {}

    /** The player's side of the form after this many steps. */
    public List<Game> sideAfter(int stepCount, Player player) {
        List<Game> side = new ArrayList<>(player == Player.LEFT ? left : right);
        for (Step step : steps.subList(0, stepCount)) {
            if (step.player() == player) {
                int at = side.lastIndexOf(step.option());
                side.remove(at);
                if (step instanceof Reversed reversed) {
                    side.addAll(at, reversed.replacements);
                }
            }
        }
        return side;
    }
}
