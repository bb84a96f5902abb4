package nimbush.widgets.calculator;

import java.util.List;
import java.util.Optional;
import nimbush.canonical.Difference;
import nimbush.canonical.Relation;
import nimbush.canonical.UnsimplifiedForm;
import nimbush.language.display.Display;
import nimbush.language.display.Formulas;
import nimbush.language.syntax.Operator;
import nimbush.rules.Player;
import nimbush.ui.OutcomeText;

/** How two games compare, shown by playing their difference. The replies unfold one exchange at a time. */
record ComparisonSteps(Working working, Difference whole, String fold) {
    /** Both players start in turn, unless the relation that was asked about depends on one of them alone. */
    void compare(Operator asked) {
        Display g = working.name(whole.g());
        Display h = working.name(whole.h());
        working.add(
                "The difference",
                Sentence.of(
                                "Two games are compared by playing the difference of their canonical forms. In the game that is subtracted, ")
                        .and(Player.LEFT, " and ", Player.RIGHT, " have each other's moves."),
                Sentence.of(Formulas.join(g, Operator.MINUS, h)));
        boolean leftAlone = asked == Operator.AT_MOST || asked == Operator.GREATER_OR_CONFUSED;
        boolean rightAlone = asked == Operator.AT_LEAST || asked == Operator.LESS_OR_CONFUSED;
        if (!rightAlone) {
            start(Player.LEFT);
        }
        if (!leftAlone) {
            start(Player.RIGHT);
        }
        if (!leftAlone && !rightAlone) {
            Relation relation = working.games.compare(whole.g(), whole.h());
            working.add(
                    "Together",
                    Sentence.of("The first game is " + inWords(relation) + " the second."),
                    Sentence.of(Formulas.join(g, Operator.relating(relation), h)));
        }
    }

    static String inWords(Relation relation) {
        return switch (relation) {
            case GREATER -> "greater than";
            case LESS -> "less than";
            case CONFUSED -> "confused with";
            case EQUAL -> "equal to";
        };
    }

    private void start(Player player) {
        String title = OutcomeText.name(player) + " starts";
        String path = fold + OutcomeText.side(player);
        Display claim = Formulas.join(
                working.name(whole.g()),
                player == Player.LEFT ? Operator.AT_MOST : Operator.AT_LEAST,
                working.name(whole.h()));
        Optional<Difference.Move> winning = whole.winningMove(player, working.games);
        if (winning.isPresent()) {
            Sentence words =
                    Sentence.of(player, " wins by moving to ", after(winning.get()), ", so ", claim, " is false.");
            lost(title, words, winning.get().result(), player.opponent(), path);
        } else {
            lost(title, Sentence.of(player, " has no winning move, so ", claim, "."), whole, player, path);
        }
    }

    /** A step that ends in a position which the player to move loses, with the reason. */
    void lost(String title, Sentence words, Difference position, Player mover, String path) {
        if (position.moves(mover, working.games).isEmpty()) {
            working.add(title, words.and(" There ", mover, " cannot move at all."));
        } else if (position.g().equals(position.h())) {
            working.add(
                    title,
                    words.and(" That is a game less itself, where ", mover.opponent(), " wins by copying each move."));
        } else {
            working.add(title, words, OutcomeText.name(mover) + "’s tries", path, () -> tries(position, mover, path));
        }
    }

    private void tries(Difference position, Player mover, String path) {
        List<Difference.Exchange> exchanges = position.exchanges(mover, working.games);
        for (int i = 0; i < exchanges.size() && !working.isFull(); i++) {
            Difference.Move reply = exchanges.get(i).reply().orElseThrow();
            Sentence words = Sentence.of(
                            "If ", mover, " moves to ", after(exchanges.get(i).move()), ", ")
                    .and(mover.opponent(), " answers with ", after(reply), ".");
            lost("", words, reply.result(), mover, path + "." + i);
        }
    }

    /** The position after a move, with the part that changed lit. */
    private Display after(Difference.Move move) {
        Display g = working.name(move.result().g());
        Display h = working.name(move.result().h());
        if (whole.h().isZero()) {
            return g;
        }
        return move.operand() == UnsimplifiedForm.Operand.FIRST
                ? Formulas.join(g.marked("lit"), Operator.MINUS, h)
                : Formulas.join(g, Operator.MINUS, h.marked("lit"));
    }
}
