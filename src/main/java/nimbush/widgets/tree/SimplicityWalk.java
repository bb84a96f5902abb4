package nimbush.widgets.tree;

import static j2html.TagCreator.each;
import static j2html.TagCreator.p;
import static j2html.TagCreator.span;
import static j2html.TagCreator.strong;
import static j2html.TagCreator.text;

import j2html.tags.DomContent;
import j2html.tags.specialized.PTag;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import nimbush.language.display.Display;
import nimbush.language.display.Formulas;
import nimbush.language.display.NumberDisplay;
import nimbush.language.eval.Evaluation;
import nimbush.number.Dyadic;
import nimbush.number.Rational;
import nimbush.number.SignExpansion;
import nimbush.number.ordinal.Ordinal;
import nimbush.number.surreal.Ancestry.Ancestor;
import nimbush.number.surreal.Cut;
import nimbush.number.surreal.Surreal;
import nimbush.number.surreal.TreeFamily;
import nimbush.ui.MathMarkup;
import nimbush.ui.number.FormSides;

/**
 * The simplicity rule as a walk from 0. The numbers that fit a form make an interval, so each ancestor of the first to
 * fit lies wholly to one side of it, and is too small or too large.
 */
final class SimplicityWalk {
    private static final int FIRST_SHOWN = 4;
    private static final int LAST_SHOWN = 3;
    private static final int MOST_SHOWN = 9;

    private SimplicityWalk() {}

    static DomContent explain(Dyadic number, Evaluation evaluation) {
        SignExpansion path = new SignExpansion(Rational.of(number));
        PTag walk = p().withClass("why");
        BigInteger end = path.length().orElseThrow();
        boolean brief = end.compareTo(BigInteger.valueOf(MOST_SHOWN)) <= 0;
        for (int day = 0; day < (brief ? end.intValue() : FIRST_SHOWN); day++) {
            walk.with(verdict(path, BigInteger.valueOf(day), number));
        }
        if (!brief) {
            BigInteger skipped = end.subtract(BigInteger.valueOf(FIRST_SHOWN + LAST_SHOWN));
            walk.with(skip(Formulas.number(skipped)));
            for (int before = LAST_SHOWN; before > 0; before--) {
                walk.with(verdict(path, end.subtract(BigInteger.valueOf(before)), number));
            }
        }
        walk.with(span(MathMarkup.flat(Formulas.number(number)), strong(" fits.")));
        return each(aim(evaluation), walk);
    }

    static DomContent explain(TransfiniteTree journey, Evaluation evaluation) {
        PTag walk = p().withClass("why");
        List<Ancestor> path = journey.landmarks();
        for (int i = 0; i + 1 < path.size(); i++) {
            Ancestor here = path.get(i);
            walk.with(verdict(NumberDisplay.of(here.number()), here.onward() > 0));
            if (!journey.follows(i + 1)) {
                Ordinal steps = path.get(i + 1).day().after(here.day().add(Ordinal.ONE));
                walk.with(skip(NumberDisplay.of(steps)));
            }
        }
        walk.with(span(MathMarkup.flat(NumberDisplay.of(journey.number())), strong(" fits.")));
        return each(aim(evaluation), walk);
    }

    private static DomContent skip(Display steps) {
        return each(
                span(text("… "), MathMarkup.flat(steps), text(" more steps …")).withClass("quiet"), text(" "));
    }

    private static DomContent verdict(SignExpansion path, BigInteger day, Dyadic number) {
        Dyadic ancestor = path.ancestor(day);
        return verdict(Formulas.number(ancestor), ancestor.compareTo(number) < 0);
    }

    private static DomContent verdict(Display ancestor, boolean small) {
        return each(
                span(
                        MathMarkup.flat(ancestor),
                        text(" is "),
                        span(small ? "too small" : "too large").withClass(small ? "left" : "right"),
                        text(".")),
                text(" "));
    }

    /** What is being looked for: a number within the form that was typed, or else within the simplest form. */
    private static DomContent aim(Evaluation evaluation) {
        Optional<Cut> typed = FormSides.typed(evaluation.trace());
        if (typed.isEmpty() && evaluation.trace().isForm()) {
            return p("It is the first number born that no Left option reaches up to, and no Right option down to.");
        }
        Surreal number = evaluation.value().orElseThrow().numberPart();
        return FormSides.aim(
                typed.orElseGet(() -> TreeFamily.of(number).orElseThrow().definition()));
    }
}
