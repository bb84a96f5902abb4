package nimbush.widgets.tree;

import static j2html.TagCreator.details;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.span;
import static j2html.TagCreator.summary;
import static j2html.TagCreator.sup;
import static j2html.TagCreator.text;

import j2html.tags.DomContent;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import nimbush.language.display.Formulas;
import nimbush.number.Dyadic;
import nimbush.number.Rational;
import nimbush.number.SignExpansion;
import nimbush.ui.Ui;

/** A number in signs and in binary. What does not fit on its line is cut short there, and unfolds beneath. */
final class SignSpelling {
    private static final int SIGNS_ON_A_LINE = 11;
    private static final int DIGITS_ON_A_LINE = 18;
    private static final int MOST_UNFOLDED = 4000;
    private static final int LONGEST_REPEAT = 64;

    /** A run of one sign this long is written with an exponent. */
    private static final int LONG_RUN = 6;

    private final Dyadic number;
    private final SignExpansion expansion;
    private final boolean[] tail;
    private final boolean complete;

    SignSpelling(Dyadic number) {
        this.number = number;
        this.expansion = new SignExpansion(Rational.of(number));
        this.tail = expansion.signsAfterFirstRun(MOST_UNFOLDED);
        this.complete = number.exponent() == tail.length;
    }

    /** Up to this many signs, true being plus. */
    List<Boolean> first(int count) {
        int run = expansion.firstRun().min(BigInteger.valueOf(count)).intValue();
        List<Boolean> signs = new ArrayList<>(Collections.nCopies(run, number.signum() > 0));
        for (int i = 0; i < tail.length && signs.size() < count; i++) {
            signs.add(tail[i]);
        }
        return signs;
    }

    DomContent signs() {
        if (number.signum() == 0) {
            return Ui.fact("Signs", span("none").withClass("quiet"));
        }
        List<DomContent> signs = new ArrayList<>();
        addRun(signs, number.signum() > 0, expansion.firstRun());
        int start = 0;
        for (int i = 1; i <= tail.length; i++) {
            if (i == tail.length || tail[i] != tail[start]) {
                // The last run of a list that was cut short may be longer than it looks.
                int length = i == tail.length && !complete ? Math.min(i - start, LONG_RUN - 1) : i - start;
                addRun(signs, tail[start], BigInteger.valueOf(length));
                start = i;
            }
        }
        DomContent dots = text("…");
        DomContent whole = span().withClass("signs").with(signs).with(complete ? each() : dots);
        if (signs.size() <= SIGNS_ON_A_LINE) {
            return Ui.fact("Signs", whole);
        }
        DomContent beginning = span().withClass("signs")
                .with(signs.subList(0, SIGNS_ON_A_LINE - 1))
                .with(dots);
        return unfolding("Signs", beginning, whole);
    }

    private static void addRun(List<DomContent> signs, boolean plus, BigInteger length) {
        String colour = plus ? "left" : "right";
        if (length.compareTo(BigInteger.valueOf(LONG_RUN)) < 0) {
            DomContent sign = span(plus ? "+ " : "− ").withClass(colour);
            signs.addAll(Collections.nCopies(length.intValue(), sign));
        } else {
            String count = Formulas.number(length).folded(12).unicode();
            signs.add(span(text(plus ? "+" : "−"), sup(count), text(" ")).withClass(colour));
        }
    }

    private static DomContent unfolding(String name, DomContent start, DomContent whole) {
        return details(
                summary(span(name), div(start)).withClass("fact"), div(whole).withClass("unfolded"));
    }

    /** For any fraction. The digits that repeat have a line over them. */
    static DomContent binary(Rational number) {
        BigInteger denominator = number.denominator();
        BigInteger[] parts = number.numerator().abs().divideAndRemainder(denominator);
        StringBuilder digits = new StringBuilder(number.signum() < 0 ? "−" : "");
        int hidden = Math.max(0, parts[0].bitLength() - MOST_UNFOLDED);
        digits.append(parts[0].shiftRight(hidden).toString(2));
        int before = Math.min(MOST_UNFOLDED, denominator.getLowestSetBit());
        String repeat = "";
        boolean ends = hidden == 0 && parts[1].signum() == 0;
        if (hidden == 0 && !ends) {
            BigInteger[] head = parts[1].shiftLeft(before).divideAndRemainder(denominator);
            digits.append('.')
                    .append(head[0].add(BigInteger.ONE.shiftLeft(before))
                            .toString(2)
                            .substring(1));
            // After the places that the factors of 2 account for, the remainders come round to where they began.
            StringBuilder cycle = new StringBuilder();
            BigInteger rest = head[1];
            ends = rest.signum() == 0;
            while (!ends && cycle.length() < LONGEST_REPEAT) {
                rest = rest.shiftLeft(1);
                boolean one = rest.compareTo(denominator) >= 0;
                cycle.append(one ? '1' : '0');
                rest = one ? rest.subtract(denominator) : rest;
                ends = rest.equals(head[1]);
            }
            if (ends) {
                repeat = cycle.toString();
            } else {
                digits.append(cycle);
            }
        }
        DomContent whole = span(text(digits.toString()), span(repeat).withClass("repeat"), text(ends ? "" : "…"))
                .withClass("digits");
        if (digits.length() + repeat.length() <= DIGITS_ON_A_LINE) {
            return Ui.fact("Binary", whole);
        }
        String start = (digits + repeat).substring(0, DIGITS_ON_A_LINE - 2) + "…";
        return unfolding("Binary", span(start).withClass("digits"), whole);
    }
}
