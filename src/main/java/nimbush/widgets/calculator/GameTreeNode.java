package nimbush.widgets.calculator;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nimbush.canonical.Game;
import nimbush.language.eval.GameExpr;
import nimbush.language.syntax.Syntax;
import nimbush.rules.Player;
import nimbush.value.Value;

/**
 * A position in a game tree. It has the options that it was written with, or else those of its canonical form.
 *
 * @param negated whether it is the negative of what was written
 */
record GameTreeNode(Value value, Optional<Written> written, boolean negated) {
    static GameTreeNode of(Value value, Optional<Written> written, boolean negated) {
        return new GameTreeNode(
                value,
                written.map(Written::resolved)
                        .filter(line -> line.evaluation()
                                .term()
                                .filter(GameExpr::hasWrittenForm)
                                .isPresent()),
                negated);
    }

    boolean hasOptions() {
        return written.isPresent()
                ? count(Player.LEFT) + count(Player.RIGHT) > 0
                : !value.isZero() && FigureSubject.form(value).isPresent();
    }

    int count(Player player) {
        return values(player).size();
    }

    /** Those of the form as it was written, before it is negated. */
    private List<Value> values(Player player) {
        if (written.isPresent()) {
            return written.get().evaluation().term().orElseThrow().options(negated ? player.opponent() : player);
        }
        List<Value> values = new ArrayList<>();
        for (Game option : FigureSubject.form(value)
                .map(game -> value.games().options(game, player))
                .orElse(List.of())) {
            values.add(Value.of(value.games(), option));
        }
        return values;
    }

    /** The first few of the player's options. */
    List<GameTreeNode> options(Player player, int most) {
        Optional<Syntax> syntax = written.flatMap(Written::syntax);
        if (syntax.isPresent() && syntax.get() instanceof Syntax.Negative negative) {
            return of(value, written.get().part(negative.operand()), !negated).options(player, most);
        }
        boolean left = (player == Player.LEFT) != negated;
        List<Syntax> parts = List.of();
        boolean mirrored = false;
        if (syntax.isPresent() && syntax.get() instanceof Syntax.Form form) {
            parts = left ? form.left() : form.right();
        } else if (syntax.isPresent() && written.get().evaluation().isForm()) {
            parts = syntax.get().parts();
            mirrored = syntax.get() instanceof Syntax.Switch && !left;
        }
        // An ellipsis, or the name of a set, stands for options that nobody wrote.
        List<Value> values = values(player);
        boolean listed = parts.size() == values.size();
        for (Syntax part : parts) {
            listed &= !(part instanceof Syntax.Ellipsis);
        }
        List<GameTreeNode> options = new ArrayList<>();
        for (int i = 0; i < Math.min(most, values.size()); i++) {
            options.add(of(
                    negated && written.isPresent() ? values.get(i).negate() : values.get(i),
                    listed ? written.orElseThrow().part(parts.get(i)) : Optional.empty(),
                    negated != mirrored));
        }
        return options;
    }
}
