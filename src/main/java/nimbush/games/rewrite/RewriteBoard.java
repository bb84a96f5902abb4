package nimbush.games.rewrite;

import static j2html.TagCreator.div;

import j2html.tags.DomContent;
import j2html.tags.specialized.DivTag;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nimbush.draw.Svg;
import nimbush.play.Component;
import nimbush.rules.grid.Alphabet;
import nimbush.ui.Action;
import nimbush.ui.Command;
import nimbush.ui.board.EditorControls;
import nimbush.ui.board.GridBoard;
import nimbush.ui.board.GridStyle;

/** The board of an invented game, whose editor also takes the rules, and pictures each. */
final class RewriteBoard extends GridBoard {
    enum Change implements Command {
        LEFT,
        RIGHT
    }

    private final RewriteRules own;

    RewriteBoard(Component component, RewriteRules rules) {
        super(
                component,
                new GridStyle(
                        rules,
                        Alphabet.PIECES,
                        "Custom board game",
                        "Replace a line of cells by one of your rules. Tap its first cell, and then its last."));
        this.own = rules;
    }

    @Override
    public DomContent legend() {
        return own.left.equals(own.right)
                ? pictures("Either", own.left)
                : div(pictures("Left", own.left), pictures("Right", own.right)).withClass("pictured");
    }

    private static DomContent pictures(String player, RuleList rules) {
        DivTag pictures = div().withClass("pictured");
        for (RuleList.Rule rule : rules.rules()) {
            pictures.with(div(Svg.inline(RuleFigure.draw(player, rule))).withClass("game-board board"));
        }
        return pictures;
    }

    @Override
    public List<DomContent> editor(EditorControls controls) {
        List<DomContent> editor = new ArrayList<>(super.editor(controls));
        editor.addAll(
                List.of(
                        controls.field("Left’s rules", Change.LEFT),
                        pictures("Left", own.left),
                        controls.field("Right’s rules", Change.RIGHT),
                        pictures("Right", own.right),
                        controls.help(
                                "Write x for a blue piece, o for a red one, . for a gap and # for a block. Put right, left, up,"
                                        + " down or diagonal and a colon before a rule to choose its ways, and a comma between rules.")));
        return editor;
    }

    @Override
    public List<Command> fields() {
        return List.of(Change.LEFT, Change.RIGHT);
    }

    @Override
    public String text(Command field) {
        return (field == Change.LEFT ? own.left : own.right).text();
    }

    /** One player's rules may have been refused for what the other's were. */
    @Override
    public Optional<Command> dependent(Action change) {
        return change.isAny(Change.LEFT, Change.RIGHT)
                ? Optional.of(change.is(Change.LEFT) ? Change.RIGHT : Change.LEFT)
                : Optional.empty();
    }

    @Override
    public Optional<String> changed(Action change) {
        if (!change.isAny(Change.LEFT, Change.RIGHT)) {
            return super.changed(change);
        }
        RuleList typed = RuleList.read(change.rest());
        return Optional.of(
                (change.is(Change.LEFT) ? new RewriteRules(typed, own.right) : new RewriteRules(own.left, typed))
                        .text(grid));
    }
}
