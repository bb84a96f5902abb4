package nimbush.calc.internal;

import java.util.List;
import java.util.Optional;
import nimbush.game.Outcome;
import nimbush.math.real.Polynomial;
import nimbush.notation.Display;
import nimbush.surreal.Sequence;
import nimbush.surreal.Surreal;

/** What a part of an expression comes to. */
sealed interface Result
        permits Term,
                Result.Signs,
                Result.Numbers,
                Result.Rule,
                Result.Members,
                Result.Equation,
                Result.Truth,
                Result.Winner,
                Result.Relation,
                Result.Quotation,
                Result.Dots {
    /** A number that is to be shown as its sign expansion. */
    record Signs(Term number, String stalk, boolean complete) implements Result {}

    /** A list of numbers other than one alone, such as the roots of a polynomial. */
    record Numbers(List<Surreal> all) implements Result {}

    /** Infinitely many options. If they are starred, the sequence gives the indices of nimbers. */
    record Rule(Sequence members, boolean starred) implements Result {}

    /** A set. If its members are all 0, it is also the game in which both players have them as options. */
    record Members(List<Operand> items, Optional<Term> game) implements Result {}

    /** A polynomial in the x of solve(…). */
    record Equation(Polynomial<Surreal> left) implements Result {}

    record Truth(boolean holds) implements Result {}

    record Winner(Outcome outcome) implements Result {}

    /** The statement that is true of two games, and the outcome of their difference. */
    record Relation(Display statement, Outcome difference) implements Result {}

    record Quotation(String text) implements Result {}

    /** An ellipsis, which the list round it fills in. */
    record Dots() implements Result {}
}
