package nimbush.games.hackenbush.engine;

import nimbush.base.Budget;
import nimbush.base.LimitException;
import nimbush.base.LimitException.Limit;

/**
 * The budget, shared out in turns, so that one hopeless search does not starve the others. A turn is counted in steps
 * and ends by an exception, as the budget's time does, so a search loses nothing that it has put in its table.
 */
final class BudgetShares {
    /** The steps in a first turn: some tens of milliseconds. */
    static final int FIRST_TURN = 60_000;

    private static final int LONGEST_TURN = 1 << 28;

    private static final class TurnOver extends RuntimeException {}

    private final Budget budget;
    private boolean inTurn;
    private int stepsLeft;
    private int bytesOwed;
    private int stepsOwed;

    BudgetShares(Budget budget) {
        this.budget = budget;
    }

    /** Turns lengthen, since each must first find its way back to where the last one stopped. */
    static int longer(int turn) {
        return Math.min(turn + turn / 4, LONGEST_TURN);
    }

    void spend(int steps) {
        if (bytesOwed > 0) {
            budget.allocate(bytesOwed);
            bytesOwed = 0;
        }
        int due = steps + stepsOwed;
        stepsOwed = 0;
        budget.spend(due);
        if (inTurn) {
            stepsLeft -= due;
            if (stepsLeft < 0) {
                throw new TurnOver();
            }
        }
    }

    /** Charges memory at the next step, for a table that also grows when the budget may not be asked. */
    void owe(int bytes) {
        bytesOwed = Math.min(bytesOwed + bytes, 1 << 30);
    }

    /** Charges time at the next step, likewise. */
    void oweSteps(int steps) {
        stepsOwed = Math.min(stepsOwed + steps, FIRST_TURN / 2);
    }

    /** Runs the work for at most this many steps. Inside another turn, they count towards that one too. */
    void turn(int steps, Runnable work) {
        boolean nested = inTurn;
        int spare = nested ? Math.max(stepsLeft - steps, 0) : 0;
        stepsLeft = nested ? stepsLeft - spare : steps;
        inTurn = true;
        try {
            work.run();
        } catch (TurnOver over) {
            if (nested && stepsLeft + spare < 0) {
                throw over;
            }
        } finally {
            stepsLeft += spare;
            inTurn = nested;
        }
    }

    /** A {@link #turn} for work that may be too large or too deep while other work is not. Says whether it was neither. */
    boolean turnWithinLimits(int steps, Runnable work) {
        int depth = budget.depth();
        try {
            turn(steps, work);
            return true;
        } catch (LimitException passed) {
            if (passed.limit() == Limit.TIME || passed.limit() == Limit.MEMORY) {
                throw passed;
            }
            budget.ascendTo(depth);
            return false;
        }
    }
}
