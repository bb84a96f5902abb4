package nimbush.language.eval;

import nimbush.base.Budget;
import nimbush.language.syntax.Script;

/**
 * The memory that a question holds outside the tables: its syntax, and the results of its parts. It is charged with the
 * tables and never given back, because views keep answers there, and so all goes together when they are crowded.
 */
final class MemoryCharges {
    private static final int BYTES_PER_CHARACTER = 10;

    private static final int BYTES_PER_LISTED_TERM = 300;
    private static final int BYTES_PER_NUMERAL = 400;
    private static final int BYTES_PER_STATEMENT = 70;
    private static final int BYTES_PER_FORM = 200;
    private static final int BYTES_PER_POSITION = 200;

    /** A smaller result is paid for by its symbols. */
    private static final int SMALL = 100;

    private MemoryCharges() {}

    /** What reading the text would be charged if every character were a symbol. */
    static long expected(String text) {
        return (long) (BYTES_PER_CHARACTER + Script.BYTES_PER_SYMBOL) * text.length();
    }

    /** The script has paid for its symbols as it read them. */
    static void charge(String text, int statements, Budget budget) {
        budget.allocate(BYTES_PER_CHARACTER * text.length() + BYTES_PER_STATEMENT * statements);
    }

    /** For a number that the question has not named before. */
    static void chargeNumeral(Budget budget) {
        budget.allocate(BYTES_PER_NUMERAL);
    }

    /** For terms that nobody wrote, such as those of an ellipsis. */
    static void chargeListed(int terms, Budget budget) {
        budget.allocate(BYTES_PER_LISTED_TERM * terms);
    }

    static void charge(Datum result, Budget budget) {
        long bytes = result instanceof Items list ? list.bytes() : 0;
        if (result instanceof GameExpr term) {
            bytes += term.hasWrittenForm() ? BYTES_PER_FORM : 0;
            bytes += term.solved.bytes()
                    + term.position()
                            .map(position -> BYTES_PER_POSITION + position.bytes())
                            .orElse(0);
        }
        bytes += result instanceof Datum.Quotation text ? 2L * text.text().length() : 0;
        if (bytes > SMALL) {
            budget.allocate((int) Math.min(bytes, Integer.MAX_VALUE));
        }
    }
}
