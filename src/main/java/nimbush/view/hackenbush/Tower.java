package nimbush.view.hackenbush;

import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.p;
import static j2html.TagCreator.text;

import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nimbush.calc.internal.Definitions;
import nimbush.calc.internal.Evaluation;
import nimbush.figure.Svg;
import nimbush.figure.tree.TallStalk;
import nimbush.math.Budget;
import nimbush.notation.NumberDisplay;
import nimbush.notation.ValueDisplay;
import nimbush.notation.syntax.Builtin;
import nimbush.notation.syntax.Syntax;
import nimbush.rules.hackenbush.Colour;
import nimbush.rules.hackenbush.Edge;
import nimbush.rules.hackenbush.LongStalk;
import nimbush.surreal.Ancestry;
import nimbush.surreal.Cut;
import nimbush.surreal.Family;
import nimbush.surreal.Surreal;
import nimbush.value.Value;
import nimbush.view.Links;
import nimbush.view.Maths;
import nimbush.view.Slice;
import nimbush.view.State;
import nimbush.view.Ui;
import nimbush.view.Verdicts;
import nimbush.view.number.Names;
import nimbush.view.number.Sides;
import nimbush.view.number.Stalk;

/**
 * A stalk of infinite height. It is drawn and valued, and edited as text.
 *
 * @param top its finite part from the first green edge up, which is all-small and so just adds to the number below
 */
record Tower(Value value, Ancestry path, List<Colour> top) {
    private static final int LONGEST_TEXT = 20_000;

    /** Nothing unless the value is a number with known signs, or the input is a stalk that starts with one. It may search. */
    static Optional<Tower> of(Evaluation evaluation, Slice slice) {
        return evaluation.value().filter(value -> !value.isShort()).flatMap(value -> {
            List<Colour> top = value.isNumber() ? List.of() : top(evaluation, slice);
            return Ancestry.of(value.numberPart())
                    .filter(path -> value.isNumber() || !top.isEmpty())
                    .map(path -> new Tower(value, path, top));
        });
    }

    private static List<Colour> top(Evaluation evaluation, Slice slice) {
        Budget budget = slice.tables().budget();
        if (evaluation.source().length() <= LONGEST_TEXT
                && evaluation.syntax().orElse(null) instanceof Syntax.Call call
                && (call.function() == Builtin.STALK || call.function() == Builtin.HACKENBUSH)
                && call.parts().get(0) instanceof Syntax.Text quoted) {
            LongStalk stalk = LongStalk.read(
                    quoted.text(),
                    length -> slice.evaluateInSearch("*(" + length + ")", Definitions.NONE)
                            .value()
                            .map(heap -> heap.nimberPart().ordinal()),
                    note -> {},
                    budget);
            return stalk.top().edges().stream().map(Edge::colour).toList();
        }
        return List.of();
    }

    DomContent stage(State state) {
        List<TallStalk.Part> parts = new ArrayList<>(Stalk.parts(path));
        if (!top.isEmpty()) {
            parts.add(Stalk.top(top, Names.of(ValueDisplay.of(value))));
        }
        if (state.hidesAnswer()) {
            parts.replaceAll(part -> new TallStalk.Part(part.blocks(), part.course(), part.edges(), ""));
        }
        return div(Svg.of(TallStalk.standing(parts, state.size())))
                .withClass("stage tower")
                .withData("key", "stage");
    }

    DomContent glance(State state) {
        return Panels.glance(Optional.of(ValueDisplay.of(value)), Optional.of(value.outcome()), state);
    }

    DomContent caption(State state) {
        return state.hidesAnswer()
                ? p("Can you tell what it is worth?")
                : p(text("This stalk is worth "), Maths.inline(ValueDisplay.of(value), "."));
    }

    List<DomContent> side(State state) {
        List<DomContent> onward = new ArrayList<>(List.of(Ui.share(state)));
        if (state.hidesAnswer()) {
            return List.of(
                    Ui.answer("Value", p("Hidden. Can you tell who wins?").withClass("quiet"), Ui.reveal()),
                    Ui.actions(onward));
        }
        Surreal number = value.numberPart();
        String expr = NumberDisplay.of(number).text();
        if (expr.length() <= Links.LONGEST_EXPRESSION) {
            onward.add(Ui.link("See " + Names.of(number) + " in the tree", Links.to("tree", expr)));
        }
        String played = top.isEmpty() ? "stalk(signs(" + expr + "))" : state.get("expr");
        if (played.length() <= Links.LONGEST_EXPRESSION) {
            onward.add(Ui.link("Play it", Links.to("play", played)));
        }
        Cut form = Family.of(number).orElseThrow().definition();
        return List.of(
                Ui.answer("Value", Maths.large(ValueDisplay.of(value)), p(Verdicts.winner(value.outcome()))),
                Ui.panel(
                        "Why",
                        p(
                                "The stalk is infinite, but every game on it ends: each cut leaves a shorter stalk, and ordinals"
                                        + " cannot fall for ever."),
                        top.isEmpty()
                                ? each(
                                        p(
                                                "Cutting a blue edge leaves a smaller number, and cutting a red one a larger."),
                                        Sides.aim(form))
                                : p(
                                        text(
                                                "From the first green edge up it is infinitesimal, and adds to the number below, "),
                                        Maths.inline(NumberDisplay.of(number), "."))),
                Ui.actions(onward));
    }
}
