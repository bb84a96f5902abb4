package nimbush.widgets.nimbers;

import static j2html.TagCreator.each;
import static j2html.TagCreator.span;
import static j2html.TagCreator.text;

import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nimbush.number.nimber.Nimber;
import nimbush.number.nimber.OrdinalNimber;
import nimbush.ui.State;
import nimbush.widgets.nimbers.figure.TableGrid.Place;

/**
 * A small sum, product, inverse or square root as Conway defines it: the mex of options that are made from simpler
 * nimbers (<i>On Numbers and Games</i>, chapter 6).
 */
record MexDefinition(String words, Mex<MexDefinition.Option> mex) {
    /** @param cells those of the table that it is read from */
    record Option(String equation, List<Place> cells) {}

    private static final int SMALL = 16;

    static Optional<MexDefinition> of(Calculation calculation) {
        return calculation
                .cell()
                .filter(cell -> Math.max(cell.row(), cell.column()) < SMALL)
                .flatMap(cell -> switch (calculation.kind()) {
                    case SUM -> Optional.of(sum(cell.row(), cell.column()));
                    case PRODUCT -> Optional.of(product(cell.row(), cell.column()));
                    case ROOT -> Optional.of(root(cell.entry()));
                    default ->
                        calculation.operands().get(0).equals(OrdinalNimber.ONE)
                                ? Optional.of(inverse(cell.row()))
                                : Optional.empty();
                });
    }

    static MexDefinition sum(int a, int b) {
        Mex<Option> mex = new Mex<>();
        for (int i = 0; i < a + b; i++) {
            Place cell = i < b ? new Place(a, i) : new Place(i - b, b);
            int value = cell.row() ^ cell.column();
            mex.add(value, new Option(cell.row() + " + " + cell.column() + " = " + value, List.of(cell)));
        }
        return new MexDefinition(
                "A move shrinks one of the two heaps. So the options of " + a + " + " + b
                        + " are the lit cells above it and to its left:",
                mex);
    }

    static MexDefinition product(int a, int b) {
        Mex<Option> mex = new Mex<>();
        for (int x = a - 1; x >= 0; x--) {
            for (int y = b - 1; y >= 0; y--) {
                int above = Nimber.product(x, b);
                int beside = Nimber.product(a, y);
                int across = Nimber.product(x, y);
                int value = above ^ beside ^ across;
                String equation = x + " × " + b + " + " + a + " × " + y + " + " + x + " × " + y + " = " + above + " + "
                        + beside + " + " + across + " = " + value;
                mex.add(value, new Option(equation, List.of(new Place(x, b), new Place(a, y), new Place(x, y))));
            }
        }
        return new MexDefinition(
                "Take any rectangle that has " + a + " × " + b + " as its bottom right corner. The sum of its other"
                        + " three corners is an option:",
                mex);
    }

    static MexDefinition inverse(int a) {
        Mex<Option> mex = new Mex<>();
        mex.add(0, new Option("0 is always an option", List.of()));
        List<Integer> found = new ArrayList<>(List.of(0));
        for (int i = 0; i < found.size(); i++) {
            int y = found.get(i);
            for (int x = 1; x < a; x++) {
                int value = quotient(1 ^ Nimber.product(a ^ x, y), x);
                String equation = "(1 + (" + a + " + " + x + ") × " + y + ") / " + x + " = " + value;
                if (mex.add(value, new Option(equation, List.of()))) {
                    found.add(value);
                }
            }
        }
        return new MexDefinition(
                "The options of 1 / " + a + " are 0 and every (1 + (" + a + " + x) × y) / x, where 0 < x < " + a
                        + " and y is an option already found:",
                mex);
    }

    static MexDefinition root(int a) {
        Mex<Option> mex = new Mex<>();
        List<Integer> found = new ArrayList<>();
        for (int root = 0; root < SMALL; root++) {
            int square = Nimber.product(root, root);
            if (square < a) {
                mex.add(root, new Option("√" + square + " = " + root, List.of(new Place(root, root))));
                found.add(root);
            }
        }
        for (int i = 0; i < found.size(); i++) {
            for (int j = 0; j < i; j++) {
                int x = found.get(i);
                int y = found.get(j);
                int value = quotient(Nimber.product(x, y) ^ a, x ^ y);
                String equation = "(" + x + " × " + y + " + " + a + ") / (" + x + " + " + y + ") = " + value;
                if (mex.add(value, new Option(equation, List.of()))) {
                    found.add(value);
                }
            }
        }
        return new MexDefinition(
                "The options of √" + a + " are the roots of the smaller nimbers, and every (x × y + " + a
                        + ") / (x + y), where x and y are different options already found:",
                mex);
    }

    /** Read from the divisor's row of the table. */
    private static int quotient(int dividend, int divisor) {
        int quotient = 0;
        while (Nimber.product(divisor, quotient) != dividend) {
            quotient++;
        }
        return quotient;
    }

    DomContent strip(State state) {
        return mex.strip(
                state,
                text(words),
                option -> each(text("For instance, "), span(option.equation).withClass("flat"), text(".")));
    }
}
