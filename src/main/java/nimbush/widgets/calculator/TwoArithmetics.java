package nimbush.widgets.calculator;

import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.p;
import static j2html.TagCreator.span;
import static j2html.TagCreator.text;

import j2html.tags.DomContent;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import nimbush.canonical.Relation;
import nimbush.draw.Svg;
import nimbush.draw.tree.OrdinalFigure;
import nimbush.functions.NumberFunctions;
import nimbush.language.eval.Evaluation;
import nimbush.language.eval.Status;
import nimbush.language.eval.Trace;
import nimbush.language.syntax.Operator;
import nimbush.number.ordinal.Ordinal;
import nimbush.ui.Ui;
import nimbush.ui.number.NumberNames;
import nimbush.value.Value;

/** One expression as surreals and as ordinals. At most one of the two has no answer. */
record TwoArithmetics(AnsweredLine surreal, AnsweredLine ordinal) {
    private static final int LONGEST = 2000;
    private static final int MOST_SUMMANDS = 5;

    /** Nothing unless the expression has a meaning in the ordinary arithmetic of ordinals. It may search. */
    static Optional<TwoArithmetics> of(AnsweredLine line) {
        Evaluation evaluation = line.evaluation();
        boolean asOrdinals = evaluation.trace().calls(NumberFunctions.ORDINAL);
        if (evaluation.source().length() > LONGEST
                || !(asOrdinals || evaluation.trace().function().isEmpty())) {
            return Optional.empty();
        }
        return evaluation
                .arithmetic()
                .map(span -> evaluation.source().substring(span.start(), span.end()))
                .map(inside -> asOrdinals
                        ? new TwoArithmetics(line.of(inside), line)
                        : new TwoArithmetics(line, line.of("ordinal(" + inside + ")")))
                .filter(both -> both.ordinal.evaluation().isExact());
    }

    /** Whether it is worth a second evaluation to find out if the two differ. */
    static boolean mayDiffer(Evaluation evaluation) {
        return (evaluation.isExact() || evaluation.answer().status() == Status.ERROR)
                && (evaluation.answer().readAs() + evaluation.answer().unicode()).contains("ω");
    }

    boolean differ() {
        Optional<Value> first = surreal.evaluation().value();
        Optional<Value> second = ordinal.evaluation().value();
        return (first.isPresent() && second.isPresent())
                ? first.get().compare(second.get()) != Relation.EQUAL
                : !surreal.evaluation()
                        .answer()
                        .text()
                        .equals(ordinal.evaluation().answer().text());
    }

    private DomContent results() {
        DomContent asSurreals = surreal.evaluation().isExact()
                ? Sentence.of(surreal.evaluation().display().orElseThrow()).markup()
                : span("not computed").withClass("quiet");
        return div(
                        div(span("As surreals"), asSurreals),
                        div(
                                span("As ordinals"),
                                Sentence.of(ordinal.evaluation().display().orElseThrow())
                                        .markup()))
                .withClass("both");
    }

    DomContent panel() {
        return Ui.panel(
                "Two arithmetics",
                results(),
                p(
                                text("Ordinals count the places in a queue, so their order matters. "),
                                Ui.button("See why", Tab.ORDINALS.open()).withClass("fold"))
                        .withClass("quiet small"));
    }

    DomContent figure(int width) {
        List<OrdinalFigure.Queue> queues = new ArrayList<>();
        List<Ordinal> laid = endToEnd();
        if (!laid.isEmpty()) {
            queues.add(queue("Laid end to end", laid));
        }
        drawable(ordinal.evaluation().value())
                .ifPresent(result -> queues.add(
                        queue(laid.isEmpty() ? "As ordinals" : "Counted afresh: the ordinal answer", List.of(result))));
        drawable(surreal.evaluation().value())
                .filter(result -> differ())
                .ifPresent(result -> queues.add(queue("The surreal answer", List.of(result))));
        return each(
                results(),
                queues.isEmpty()
                        ? each()
                        : div(Svg.inline(OrdinalFigure.draw(queues, width))).withClass("drawing"),
                p((differ() ? "" : "Here the two agree. ")
                                + "As ordinals, a + b is the queue a followed by the queue b, and a·b is b copies of a, so whatever"
                                + " stands before an infinitely longer queue is lost in it. As surreals they add and multiply as"
                                + " polynomials in ω do, and nothing is lost.")
                        .withClass("quiet"));
    }

    private static Optional<Ordinal> drawable(Optional<Value> value) {
        return value.flatMap(Value::asOrdinal).filter(OrdinalFigure::canDraw);
    }

    /** The summands of a sum, or the copies in a small multiple. */
    private List<Ordinal> endToEnd() {
        List<Trace> inside = ordinal.evaluation().trace().parts();
        if (inside.isEmpty()) {
            return List.of();
        }
        List<Operator> operators = inside.get(0).operators();
        List<Trace> parts = inside.get(0).parts();
        List<Ordinal> operands = new ArrayList<>();
        for (Trace part : parts.subList(0, Math.min(parts.size(), MOST_SUMMANDS))) {
            drawable(part.value()).ifPresent(operands::add);
        }
        if (operators.isEmpty() || operands.size() < parts.size() || operands.contains(Ordinal.ZERO)) {
            return List.of();
        }
        if (operators.equals(List.of(Operator.TIMES))) {
            return Collections.nCopies(
                    operands.get(1).asNatural().orElse(BigInteger.ZERO).intValue(), operands.get(0));
        }
        return operators.stream().allMatch(Operator.PLUS::equals) ? operands : List.of();
    }

    private static OrdinalFigure.Queue queue(String title, List<Ordinal> orders) {
        return new OrdinalFigure.Queue(
                title,
                orders.stream()
                        .map(order -> new OrdinalFigure.Order(order, NumberNames.of(order)))
                        .toList());
    }
}
