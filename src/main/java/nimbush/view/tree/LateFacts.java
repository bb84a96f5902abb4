package nimbush.view.tree;

import static j2html.TagCreator.each;
import static j2html.TagCreator.p;
import static j2html.TagCreator.span;
import static j2html.TagCreator.text;

import j2html.tags.DomContent;
import j2html.tags.specialized.SectionTag;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nimbush.calc.internal.Evaluation;
import nimbush.figure.Svg;
import nimbush.figure.tree.Descent;
import nimbush.figure.tree.TallStalk;
import nimbush.notation.CutDisplay;
import nimbush.notation.NumberDisplay;
import nimbush.ordinal.Ordinal;
import nimbush.surreal.Ancestry;
import nimbush.surreal.Cut;
import nimbush.surreal.Family;
import nimbush.surreal.Signs;
import nimbush.surreal.Surreal;
import nimbush.view.Links;
import nimbush.view.Maths;
import nimbush.view.State;
import nimbush.view.Ui;
import nimbush.view.number.Expansion;
import nimbush.view.number.Names;
import nimbush.view.number.Stalk;

/** What stands beside the tree for a number that no finite day reaches. It may search. */
record LateFacts(Surreal number, Optional<Journey> journey, Evaluation evaluation) {
    private static final int SIGNS_ON_A_LINE = 26;

    List<DomContent> panels(DomContent notes, State state) {
        Optional<Journey> known = journey.filter(Journey::arrives);
        List<DomContent> panels =
                new ArrayList<>(List.of(Ui.answer("Number", Maths.large(NumberDisplay.of(number)), p(birth()), notes)));
        if (known.isPresent()) {
            Family family = Family.of(number).orElseThrow();
            panels.add(names(family, known.get().path()));
            panels.add(neighbours(family, known.get()));
            panels.add(Ui.panel("Why", Walk.explain(known.get(), evaluation)));
        } else {
            Expansion series = Expansion.of(number, state);
            panels.add(Ui.panel(
                    "Normal form",
                    series.markup(""),
                    Expansion.buttons(series.hasMore(), series.terms().size(), state)));
            panels.add(Ui.panel("Why", p(Names.whyUnknown(number)), p(lit())));
        }
        List<DomContent> onward = new ArrayList<>(List.of(Ui.share(state)));
        String expr = evaluation.answer().text();
        if (expr.length() <= Links.LONGEST_EXPRESSION) {
            known.ifPresent(path -> onward.add(Ui.link("See its stalk", Links.to("hackenbush", expr))));
            onward.add(Ui.link("Calculate", Links.to("calculator", expr)));
        }
        panels.add(Ui.actions(onward));
        return panels;
    }

    private String lit() {
        return journey.isPresent()
                ? "The first terms of a normal form always add up to one of its ancestors, so the path is drawn that far."
                : "Its order among the dyadics still shows how its path begins.";
    }

    DomContent caption() {
        return p(Maths.inline(NumberDisplay.of(number), "."), text(" "), birth());
    }

    private DomContent birth() {
        return journey.filter(Journey::arrives)
                .map(known -> known.path().birthday())
                .map(day -> day.equals(Ordinal.OMEGA)
                        ? text("Born on day ω, after all the finite days.")
                        : each(text("Born on day "), Maths.inline(NumberDisplay.of(day), ".")))
                .orElse(text("Its birthday is not known."));
    }

    private DomContent names(Family family, Ancestry path) {
        Cut form = family.definition();
        SectionTag names = Ui.panel("Also known as", wide("Form", Names.form(form)));
        CutDisplay.byRule(form)
                .ifPresent(rule -> names.with(wide(
                        "By rule",
                        rule.size() <= SIGNS_ON_A_LINE
                                ? Maths.inline(rule)
                                : span(rule.folded(3 * SIGNS_ON_A_LINE).unicode())
                                        .withClass("flat"))));
        names.with(wide("Signs", Names.signs(Signs.of(number).orElseThrow())));
        number.asRational().ifPresent(fraction -> names.with(Spelling.binary(fraction)));
        return names.with(Ui.fact("Stalk", Svg.inline(TallStalk.lying(Stalk.parts(path)))));
    }

    private static DomContent wide(String name, DomContent value) {
        return Ui.fact(name, value).withClass("fact wide");
    }

    private static DomContent neighbours(Family family, Journey journey) {
        return Ui.panel(
                "Neighbours",
                wide(
                        "Parent",
                        journey.path().birthday().isSuccessor()
                                ? button(journey.back())
                                : span("none, on a limit day").withClass("quiet")),
                wide("Children", each(button(family.child(-1)), text(" "), button(family.child(1)))));
    }

    private static DomContent button(Surreal x) {
        Descent.Name name = Journey.name(x);
        return Ui.button(name.text(), name.action()).withClass("kin");
    }
}
