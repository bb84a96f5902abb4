package nimbush.ui.number;

import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.p;
import static j2html.TagCreator.text;

import j2html.tags.DomContent;
import j2html.tags.specialized.DivTag;
import java.util.List;
import java.util.Optional;
import nimbush.element.WidgetKind;
import nimbush.language.display.Display;
import nimbush.language.display.Formulas;
import nimbush.language.display.NumberDisplay;
import nimbush.language.syntax.Operator;
import nimbush.number.real.UndecidedException;
import nimbush.number.surreal.Surreal;
import nimbush.number.surreal.Term;
import nimbush.ui.Key;
import nimbush.ui.State;
import nimbush.ui.Ui;

/**
 * The first terms of a number's normal form.
 *
 * @param goesOn whether there are more, or may be
 * @param undecided why the next term was not found, or nothing
 */
public record NormalFormTerms(List<Term> terms, boolean goesOn, String undecided) {
    public static final Key<Optional<Integer>> TERMS = Key.number("terms");
    private static final int AT_FIRST = 4;
    private static final int MOST = WidgetKind.MOST_TERMS;
    private static final int SIGNS_IN_A_TERM = 60;

    /** How many terms the reader has asked for. */
    public static int wanted(State state) {
        return Math.max(1, Math.min(MOST, state.get(TERMS).orElse(AT_FIRST)));
    }

    /** A finite form is given whole, unless it is very long. It may search. */
    public static NormalFormTerms of(Surreal number, State state) {
        int count = number.asTerms().isPresent() ? Math.max(3 * AT_FIRST, wanted(state)) : wanted(state);
        try {
            List<Term> terms = first(number, count + 1);
            return new NormalFormTerms(terms.subList(0, Math.min(count, terms.size())), terms.size() > count, "");
        } catch (UndecidedException somewhere) {
            return untilUndecided(number, count);
        }
    }

    private static NormalFormTerms untilUndecided(Surreal number, int count) {
        List<Term> terms = List.of();
        try {
            for (int wanted = 1; wanted <= count; wanted++) {
                terms = first(number, wanted);
            }
            return new NormalFormTerms(terms, true, "");
        } catch (UndecidedException e) {
            String depth = e.exponent().orElse(null) instanceof Surreal exponent
                    ? " There is no other term above " + Formulas.power(NumberDisplay.OMEGA, NumberDisplay.of(exponent))
                            + ", which is as far as the search went."
                    : "";
            return new NormalFormTerms(
                    terms, true, "The " + (terms.isEmpty() ? "first" : "next") + " term is undecided." + depth);
        }
    }

    private static List<Term> first(Surreal number, int count) {
        return number.firstTerms(count).asTerms().orElseThrow();
    }

    /** The terms whose exponents have this sign. The dots stay with the last term. */
    public NormalFormTerms ofSize(int size) {
        List<Term> some =
                terms.stream().filter(term -> term.exponent().signum() == size).toList();
        boolean last =
                !terms.isEmpty() && terms.get(terms.size() - 1).exponent().signum() == size;
        return new NormalFormTerms(some, goesOn && last, "");
    }

    /** Each term is a formula of its own, so that lines break between them. */
    public DivTag markup(String before) {
        DivTag line = div(text(before)).withClass("series");
        for (int i = 0; i < terms.size(); i++) {
            Surreal term = Surreal.of(terms.get(i));
            Display signed = i == 0
                    ? NumberDisplay.of(term)
                    : Formulas.join(
                            Display.name(""),
                            term.signum() < 0 ? Operator.MINUS : Operator.PLUS,
                            NumberDisplay.of(term.abs()));
            line.with(signed.mathml(SIGNS_IN_A_TERM), text(" "));
        }
        line.withText(goesOn ? (terms.isEmpty() ? "…" : "+\u00a0…") : terms.isEmpty() ? "0" : "");
        return undecided.isEmpty() ? line : div(line, p(undecided).withClass("quiet"));
    }

    public boolean hasMore() {
        return goesOn && undecided.isEmpty();
    }

    /** The way to more terms than are shown, and back to the first few. */
    public static DomContent buttons(boolean more, int shown, State state) {
        int next = Math.min(MOST, shown + Math.max(AT_FIRST, shown / 2));
        return div(
                        more ? Ui.enabledIf(next > shown, Ui.button("More terms", TERMS.to(next))) : each(),
                        wanted(state) > AT_FIRST ? Ui.button("Fewer", TERMS.reset()) : each())
                .withClass("group more-terms");
    }
}
