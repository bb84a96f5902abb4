package nimbush.language.eval;

import java.util.List;
import java.util.Optional;
import nimbush.canonical.Outcome;
import nimbush.canonical.Relation;
import nimbush.language.display.Display;
import nimbush.number.real.Polynomial;
import nimbush.number.surreal.Sequence;
import nimbush.number.surreal.Surreal;

/** What a part of an expression comes to. */
public sealed interface Datum
        permits GameExpr,
                Datum.Signs,
                VariantGame,
                Items,
                UserFunction,
                Datum.Rule,
                Datum.Members,
                Datum.Equation,
                Datum.Truth,
                Datum.Winner,
                Datum.Draw,
                Datum.Comparison,
                Datum.Quotation,
                Datum.Dots,
                Datum.Pending,
                Datum.Deferred {
    /** A number that is to be shown as its sign expansion. */
    record Signs(GameExpr number, String stalk, boolean complete) implements Datum {}

    /** Infinitely many options. If they are starred, the sequence gives the indices of nimbers. */
    record Rule(Sequence members, boolean starred) implements Datum {}

    /** A set. If its members are all 0, it is also the game in which both players have them as options. */
    record Members(List<Operand> items, Optional<GameExpr> game) implements Datum {}

    /** A polynomial in the x of solve(…). */
    record Equation(Polynomial<Surreal> left) implements Datum {}

    record Truth(boolean holds) implements Datum {
        static final Truth TRUE = new Truth(true);
        static final Truth FALSE = new Truth(false);
    }

    record Winner(Outcome outcome) implements Datum {}

    /** The outcome D, in which neither player can force a win. */
    record Draw() implements Datum {}

    /** The statement that is true of two games, and the relation that it states. */
    record Comparison(Display statement, Relation relation) implements Datum {}

    record Quotation(String text) implements Datum {}

    /** An ellipsis, which the list round it fills in. */
    record Dots() implements Datum {}

    /** The calls that one interpreter has begun and not ended. It is remembered in place of each one's result. */
    final class Pending implements Datum {
        int calls;

        /** Whether that interpreter's result is dropped once it is read, so that its lists take no lasting memory. */
        boolean isForgetful;
    }

    /** A part that is read and not evaluated: a general term, or a clause's parameter or body. */
    record Deferred() implements Datum {}
}
