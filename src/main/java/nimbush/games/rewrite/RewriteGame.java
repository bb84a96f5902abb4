package nimbush.games.rewrite;

import java.util.List;
import java.util.Optional;
import nimbush.games.definition.GameDefinition;
import nimbush.games.definition.GridArguments;
import nimbush.language.eval.Call;
import nimbush.language.eval.Datum;
import nimbush.language.eval.LibraryFunction;
import nimbush.language.syntax.Param;
import nimbush.play.Component;
import nimbush.rules.grid.Alphabet;
import nimbush.rules.grid.Grid;
import nimbush.ui.Slice;
import nimbush.ui.board.GameBoard;

/** A board game of the reader's own, for the list of games. */
public final class RewriteGame implements GameDefinition {
    private static final LibraryFunction FUNCTION = LibraryFunction.named(
                    "rewrite",
                    Param.text("xo > .x"),
                    Param.text("ox > .o"),
                    Param.text("xo|ox").optional())
            .help("A board game of your own: the rules of Left, those of Right if they differ, and the board.")
            .body(RewriteGame::read);

    private static Datum read(Call call) {
        int last = call.count() - 1;
        if (call.argument(last).result() instanceof Datum.Quotation board
                && board.text().contains(">")) {
            throw call.error("The board must follow the rules, as in rewrite(\"xo > .x\", \"ox > .o\", \"xo|ox\").");
        }
        RewriteRules rules = new RewriteRules(call.quoted(0, RuleList::read), call.quoted(last - 1, RuleList::read));
        Grid grid = GridArguments.cells(call, last, Alphabet.PIECES);
        return Repetition.isPossible(rules, grid, call.tables())
                ? call.loopy().of(rules.repeating().at(grid))
                : call.result(rules.at(grid));
    }

    @Override
    public List<LibraryFunction> functions() {
        return List.of(FUNCTION);
    }

    @Override
    public List<Sample> samples() {
        return List.of(new Sample(
                "Custom board game", "rewrite(\"down: .x. > x.x\", \"right: .x. > x.x\", \"....|.x..|..x.|....\")"));
    }

    @Override
    public Summary summary() {
        return new Summary(
                "`rewrite(\"xo > .x\", \"ox > .o\", \"xo|ox\")`",
                "Replaces a line of cells by one of the first rules",
                "By one of the second",
                "The ends of the line: `r1c1-r1c2`");
    }

    @Override
    public Optional<GameBoard> board(Component component, Slice slice) {
        return component.position().byRules().rules() instanceof RewriteRules rules
                ? Optional.of(new RewriteBoard(component, rules))
                : Optional.empty();
    }
}
