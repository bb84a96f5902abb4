package nimbush.widgets.calculator;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nimbush.canonical.Outcome;
import nimbush.language.eval.Datum;
import nimbush.language.eval.GameExpr;
import nimbush.language.eval.Items;
import nimbush.language.eval.MisereExpr;
import nimbush.language.eval.Table;
import nimbush.language.syntax.Syntax;
import nimbush.number.Rational;

/** What the cells of a table say as games and as numbers. */
record TableCells(Table table) {
    /** The natural number that grundy(…) gives stands for a nimber. */
    private boolean holdsGrundyValues() {
        return table.syntax().parts().get(0) instanceof Syntax.Call call
                && call.function().name().equals("grundy");
    }

    /** Whether they are about games, and not just arithmetic, so that it is worth saying who wins. */
    boolean holdsGames() {
        boolean games = holdsGrundyValues();
        for (Datum cell : table.cells()) {
            games |= CellOutcome.of(cell).isPresent()
                    || (cell instanceof GameExpr term
                            && !(table.syntax().parts().get(0) instanceof Syntax.Call call
                                    && !call.function().takesPosition())
                            && (term.position().isPresent()
                                    || term.call().isPresent()
                                    || !term.value().isNumber()));
        }
        return games;
    }

    /** Whether who wins is told for misère play, as it is of a genus. */
    boolean isMisere() {
        return table.cells().stream()
                .anyMatch(cell -> cell instanceof MisereExpr || (cell instanceof Items list && list.isGenus()));
    }

    Optional<CellOutcome> outcome(int index) {
        Datum cell = table.cells().get(index);
        if (cell instanceof GameExpr term) {
            return Optional.of(CellOutcome.of(
                    holdsGrundyValues() && !term.value().isZero()
                            ? Outcome.N
                            : term.value().outcome()));
        }
        return CellOutcome.of(cell);
    }

    /** Whether {@link #numbers} are the sizes of nimbers. */
    boolean holdsNimbers() {
        return table.cells().stream()
                .anyMatch(cell -> cell instanceof GameExpr term && !term.value().isNumber());
    }

    /** The cells if all are rational, or else their sizes if all are finite nimbers. */
    Optional<List<Rational>> numbers() {
        return rationals(table.cells(), holdsNimbers());
    }

    /** The values of the first variable, if all are rational. */
    Optional<List<Rational>> arguments() {
        return rationals(table.axes().get(0).values(), false);
    }

    private static Optional<List<Rational>> rationals(List<Datum> data, boolean nimbers) {
        List<Rational> numbers = new ArrayList<>();
        for (Datum datum : data) {
            Optional<Rational> number = !(datum instanceof GameExpr term)
                    ? Optional.empty()
                    : nimbers
                            ? term.value().asNimber().map(nimber -> Rational.of(nimber.value()))
                            : term.value().asRational();
            if (number.isEmpty()) {
                return Optional.empty();
            }
            numbers.add(number.get());
        }
        return Optional.of(numbers);
    }
}
