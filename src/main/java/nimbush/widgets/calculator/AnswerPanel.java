package nimbush.widgets.calculator;

import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.p;
import static j2html.TagCreator.span;
import static j2html.TagCreator.strong;
import static j2html.TagCreator.text;

import j2html.tags.DomContent;
import j2html.tags.specialized.DivTag;
import j2html.tags.specialized.SectionTag;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import nimbush.base.Budget;
import nimbush.canonical.Outcome;
import nimbush.canonical.Relation;
import nimbush.element.WidgetKind;
import nimbush.functions.NimberFunctions;
import nimbush.functions.NumberFunctions;
import nimbush.functions.QuestionFunctions;
import nimbush.functions.VariantFunctions;
import nimbush.games.hackenbush.rules.Picture;
import nimbush.language.display.Display;
import nimbush.language.display.NumberDisplay;
import nimbush.language.display.SyntaxDisplay;
import nimbush.language.display.TableFormat;
import nimbush.language.display.ValueDisplay;
import nimbush.language.eval.AnswerText;
import nimbush.language.eval.Definitions;
import nimbush.language.eval.Evaluation;
import nimbush.language.eval.GameExpr;
import nimbush.language.eval.Status;
import nimbush.language.eval.Table;
import nimbush.language.eval.Trace;
import nimbush.language.syntax.Operator;
import nimbush.number.Simplicity;
import nimbush.number.real.Real;
import nimbush.number.surreal.Signs;
import nimbush.number.surreal.Surreal;
import nimbush.rules.Player;
import nimbush.ui.Links;
import nimbush.ui.MathMarkup;
import nimbush.ui.NoteMarkup;
import nimbush.ui.Notices;
import nimbush.ui.OutcomeText;
import nimbush.ui.Slice;
import nimbush.ui.Ui;
import nimbush.ui.Words;
import nimbush.ui.number.NormalFormTerms;
import nimbush.ui.number.NumberNames;
import nimbush.ui.number.ReadingNotes;
import nimbush.value.Measures;
import nimbush.value.Value;
import nimbush.value.ValueDescription;
import nimbush.widgets.hackenbush.HackenbushKeys;
import nimbush.widgets.hackenbush.HackenbushKeys.Task;
import nimbush.widgets.play.PlayLinks;

/** What stands beside the figures: the answer, what it means, how the input was read, its measures and the ways on. */
record AnswerPanel(AnsweredLine line, Folds folds, Slice slice, boolean seriesIsOpen) {
    private static final int SIGNS_IN_LARGE_TYPE = 22;
    private static final int SIGNS_AT_FIRST = 160;
    private static final int MOST_UNFOLDINGS = 3;
    private static final int LONGEST_STALK_BITS = 10;
    private static final int MOST_CELLS_IN_LATEX = 64 * 64;

    List<DomContent> markup(UnaryOperator<String> rewrite) {
        Evaluation evaluation = line.evaluation();
        if (evaluation.source().isBlank()) {
            return List.of(Ui.answer(
                    "Answer",
                    p("Type a game, or paste one from a book, a paper or CGSuite.")
                            .withClass("quiet")));
        }
        DomContent reading = evaluation
                .input()
                .<DomContent>map(
                        input -> div(text("Read as "), formula(input, "read")).withClass("quiet reading"))
                .orElse(each());
        DomContent notes = notes(rewrite);
        if (!evaluation.isExact()) {
            DomContent proved = evaluation.answer().status() == Status.BOUNDED
                    ? OutcomeText.estimate(evaluation.estimate(), slice)
                    : each();
            DomContent undecided = evaluation.answer().status() == Status.UNDECIDED
                    ? div("Undecided").withClass("large long")
                    : each();
            return List.of(
                    Ui.answer("Answer", proved, undecided, Notices.fault(evaluation, slice), reading, notes),
                    asOrdinals(),
                    Ui.actions(playLinks(evaluation, line.definitions(), slice)));
        }
        Display answer = evaluation.display().orElseThrow();
        Optional<VariantQuestion> variant = VariantQuestion.of(evaluation, slice);
        Optional<Value> game = evaluation
                .value()
                .filter(value -> variant.isEmpty() && !FigureSubject.measures(evaluation.trace()))
                .filter(value -> !value.isNumber() || !isNimArithmetic(evaluation.trace()));
        List<DomContent> side = new ArrayList<>();
        side.add(Ui.answer(
                "Answer",
                headline(answer),
                game.flatMap(Value::asNumber)
                        .flatMap(x -> slice.attempt(() -> digitsOrTerms(x)))
                        .orElse(each()),
                variant.map(question -> new VariantMeaning(question, slice).markup())
                        .orElseGet(() -> slice.attempt(() -> meaning(game)).orElse(each())),
                reading,
                game.filter(Value::isShort).map(this::fullForm).orElse(each()),
                notes));
        side.add(asOrdinals());
        game.flatMap(value -> slice.attempt(() -> measures(value))).ifPresent(side::add);
        Optional<String> tabular = evaluation.table().map(this::tabular);
        String latex = tabular.orElse(evaluation.answer().latex());
        side.add(Ui.actions(actions(game, latex)).condAttr(tabular.isPresent(), "data-latex", latex));
        return side;
    }

    /** The 9 of 13 ⊕ 12 ⊕ 8 is the size of a heap, and no win for Left. */
    private static boolean isNimArithmetic(Trace trace) {
        return trace.calls(NimberFunctions.NIM_SUM, NimberFunctions.NIM_PRODUCT, NimberFunctions.MEX)
                || (!trace.operators().isEmpty()
                        && List.of(Operator.NIM_PLUS, Operator.NIM_TIMES).containsAll(trace.operators()));
    }

    /** The question and its answer in one line, for a figure that stands alone. */
    DomContent caption(UnaryOperator<String> rewrite) {
        Evaluation evaluation = line.evaluation();
        if (!evaluation.isExact()) {
            return div(Notices.fault(evaluation, slice), notes(rewrite));
        }
        DomContent asked = formula(evaluation.input().orElseThrow(), "read");
        DomContent answer = counted()
                .<DomContent>map(count -> text(count))
                .orElse(formula(evaluation.display().orElseThrow(), "value"));
        if (evaluation.table().isPresent()) {
            return div(
                    formula(SyntaxDisplay.of(evaluation.table().get().syntax(), new Budget()), "read"), notes(rewrite));
        }
        boolean plain = evaluation.answer().readAs().equals(evaluation.answer().unicode());
        String joint =
                evaluation.value().isPresent() || evaluation.trace().variant().isPresent() ? " = " : ": ";
        return div(plain ? each() : each(asked, text(joint)), answer, notes(rewrite));
    }

    private DomContent notes(UnaryOperator<String> rewrite) {
        Evaluation evaluation = line.evaluation();
        // A board may come in through a name.
        String asked =
                line.definitions().all().isEmpty() ? "" : line.definitions().selfContained(evaluation.source());
        return each(
                NoteMarkup.conventions(
                        slice.library().conventionsIn(evaluation.answer().readAs() + asked)),
                new ReadingNotes(evaluation, line.definitions(), folds.state(), slice).markup(rewrite));
    }

    /** A table has its own place, so here it is only measured. */
    private Optional<String> counted() {
        return line.evaluation()
                .table()
                .map(table -> table.axes().size() == 1
                        ? "A table of " + Words.count(table.cells().size(), "value")
                        : "A table of " + table.axes().get(0).values().size() + " by "
                                + table.axes().get(1).values().size())
                .or(this::roots);
    }

    /** Roots that can be named only as the roots that they are say more when they are counted. */
    private Optional<String> roots() {
        return line.evaluation()
                .numbers()
                .filter(all -> line.evaluation().trace().calls(NumberFunctions.SOLVE))
                .filter(all ->
                        all.isEmpty() || line.evaluation().answer().text().contains("solve("))
                .map(all -> all.isEmpty() ? "No real root" : Words.count(all.size(), "real root"));
    }

    private DomContent headline(Display answer) {
        return counted()
                .<DomContent>map(count -> div(count).withClass("large long"))
                .orElseGet(() ->
                        answer.size() <= SIGNS_IN_LARGE_TYPE ? MathMarkup.large(answer) : formula(answer, "value"));
    }

    private DomContent digitsOrTerms(Surreal number) {
        Optional<Real> irrational =
                number.asReal().filter(real -> real.asRational().isEmpty());
        if (irrational.isPresent()) {
            return div("= " + NumberNames.decimal(irrational.get())).withClass("series");
        }
        if (seriesIsOpen || number.asTerms().isPresent()) {
            return each();
        }
        NormalFormTerms series = NormalFormTerms.of(number, folds.state());
        return each(
                series.markup("= "),
                NormalFormTerms.buttons(series.hasMore(), series.terms().size(), folds.state()));
    }

    private DomContent asOrdinals() {
        return !TwoArithmetics.mayDiffer(line.evaluation())
                ? each()
                : slice.attempt(() -> TwoArithmetics.of(line)
                                .filter(TwoArithmetics::differ)
                                .map(TwoArithmetics::panel))
                        .flatMap(panel -> panel)
                        .orElse(each());
    }

    /** MathML cannot break into lines, so a long formula is text, which is folded until the reader asks for more. */
    private DomContent formula(Display display, String fold) {
        if (display.size() <= SIGNS_IN_LARGE_TYPE) {
            return MathMarkup.inline(display);
        }
        int times = Math.min(folds.times(fold), MOST_UNFOLDINGS);
        int room = SIGNS_AT_FIRST << (3 * times);
        DivTag shown = div(times > 1
                        ? text(display.folded(room).unicode())
                        : MathMarkup.spelt(display.folded(room).unicode()))
                .withClass("spelt " + fold)
                .condAttr(times > 0, "tabindex", "0");
        if (display.size() <= room) {
            return shown;
        }
        return each(
                shown,
                p(
                                text("The dots hide the rest. "),
                                times < MOST_UNFOLDINGS
                                        ? folds.more("Unfold", fold).withClass("fold")
                                        : text("No more will fit on a page."))
                        .withClass("quiet small"));
    }

    private DomContent meaning(Optional<Value> game) {
        Evaluation evaluation = line.evaluation();
        if (game.isPresent()) {
            ValueDescription nature = ValueDescription.of(game.get());
            return each(
                    p(OutcomeText.winner(game.get().outcome())),
                    p(
                            text("It is " + nature.noun() + ". "),
                            span(nature.meaning()).withClass("quiet")));
        }
        List<GameExpr> operands = evaluation.trace().operands();
        if (FigureSubject.compares(evaluation.trace())
                && operands.size() == 2
                && !FigureSubject.isOutOfReach(evaluation.trace())) {
            Relation relation = evaluation
                    .relation()
                    .orElseGet(() ->
                            operands.get(0).value().compare(operands.get(1).value()));
            return each(
                    p(text("The first game is "), strong(ComparisonSteps.inWords(relation)), text(" the second.")),
                    p(text("In their difference: "), OutcomeText.winner(relation.outcome())));
        }
        if (evaluation.answer().text().equals("D")) {
            return p("It is drawn: neither player can force a win.");
        }
        if (evaluation.trace().calls(QuestionFunctions.LEFT_STARTS, QuestionFunctions.RIGHT_STARTS)) {
            // Here L and R name the winner of one start, and not an outcome class.
            Player first = evaluation.trace().calls(QuestionFunctions.LEFT_STARTS) ? Player.LEFT : Player.RIGHT;
            Player winner = evaluation.outcome().orElseThrow() == Outcome.L ? Player.LEFT : Player.RIGHT;
            return p(Sentence.of("When ", first, " starts, ", winner, " wins.").markup());
        }
        return evaluation.outcome().isPresent()
                ? p(OutcomeText.winner(evaluation.outcome().get()))
                : evaluation
                        .trace()
                        .function()
                        .<DomContent>map(
                                function -> p(slice.library().entry(function).help()))
                        .orElse(each());
    }

    private DomContent fullForm(Value value) {
        DomContent button = folds.button("Full form", "form");
        if (!folds.isFlipped("form")) {
            return div(button).withClass("full");
        }
        Optional<DomContent> forms = slice.attempt(() -> FigureSubject.form(value)
                .map(game -> {
                    Display opened = ValueDisplay.opened(game, value.games());
                    Display full = ValueDisplay.full(game, value.games());
                    return each(
                            div(formula(opened, "opened")),
                            full.size() == opened.size() ? each() : div(text("= "), formula(full, "whole")));
                })
                .orElse(p(FigureSubject.lack(value)).withClass("quiet")));
        return div(button, forms.orElse(Notices.unreached(slice))).withClass("full");
    }

    private static DomContent measures(Value value) {
        SectionTag panel = Ui.panel("Measures").withClass("measures");
        if (value.isNumber() && !value.isShort()) {
            Optional<Signs> signs = Signs.of(value.numberPart());
            return signs.isEmpty()
                    ? panel.with(Ui.fact("Birthday", span("not known").withClass("quiet")))
                    : panel.with(
                            fact("Birthday", NumberDisplay.of(signs.get().length())),
                            Ui.fact("Signs", NumberNames.signs(signs.get())).withClass("fact wide"));
        }
        if (FigureSubject.form(value).isPresent() || value.asOrdinalNimber().isPresent()) {
            Measures.birthday(value).ifPresent(day -> panel.with(fact("Birthday", NumberDisplay.of(day))));
        }
        if (!value.isNumber()) {
            for (Player player : Player.values()) {
                panel.with(fact(OutcomeText.name(player) + " stop", NumberDisplay.of(value.stop(player))));
            }
        }
        panel.with(fact("Mean", NumberDisplay.of(Measures.mean(value))));
        Measures.temperature(value).ifPresent(t -> panel.with(fact("Temperature", NumberDisplay.of(t))));
        Measures.atomicWeight(value).ifPresent(weight -> panel.with(fact("Atomic weight", ValueDisplay.of(weight))));
        return panel;
    }

    private static DomContent fact(String name, Display value) {
        return Ui.fact(name, MathMarkup.flat(value));
    }

    /** The game whose genus is asked for is played with the last move losing, though it was not written so. */
    static List<DomContent> playLinks(Evaluation evaluation, Definitions definitions, Slice slice) {
        if (!evaluation.trace().calls(VariantFunctions.GENUS, VariantFunctions.IS_TAME)) {
            return PlayLinks.of(evaluation, definitions);
        }
        return VariantQuestion.of(evaluation, slice)
                .flatMap(VariantQuestion::position)
                .flatMap(game -> slice.tables().ifAffordable(game::text))
                .map(text -> definitions.withRules(evaluation.source(), "misere(" + text + ")"))
                .filter(text -> text.length() <= Links.LONGEST_EXPRESSION)
                .map(text -> List.of(Ui.link("Play it", Links.to(WidgetKind.PLAY, text))))
                .orElse(List.of());
    }

    /** A table in LaTeX as it is shown, and not as its list of rows. A larger one is left to the buttons beneath it. */
    private String tabular(Table table) {
        Budget budget = slice.tables().budget();
        return table.cells().size() > MOST_CELLS_IN_LATEX
                ? ""
                : slice.attempt(() -> TableFormat.LATEX.write(table.displayed(/* powers= */ true, budget), budget))
                        .orElse("");
    }

    private List<DomContent> actions(Optional<Value> game, String latex) {
        Evaluation evaluation = line.evaluation();
        AnswerText answer = evaluation.answer();
        // An answer that is written as it was asked may use names.
        String source = line.definitions().selfContained(answer.text());
        List<DomContent> actions = new ArrayList<>(List.of(
                Ui.share(folds.state()),
                Ui.copy("Copy text", source),
                latex.isEmpty() ? each() : Ui.copy("LaTeX", latex)));
        Optional<String> picture =
                evaluation.position().filter(Picture.class::isInstance).map(position -> position.text());
        picture.filter(drawn -> drawn.length() <= Links.LONGEST_EXPRESSION)
                .ifPresent(drawn -> actions.add(Ui.link("Open in Hackenbush", Links.to(WidgetKind.HACKENBUSH, drawn))));
        if (game.isPresent() && source.length() <= Links.LONGEST_EXPRESSION) {
            Value value = game.get();
            if (value.isNumber()) {
                actions.add(Ui.link("Find it in the tree", Links.to(WidgetKind.TREE, source)));
            } else if (value.asOrdinalNimber().isPresent()) {
                // There the naturals of a range would be nimbers.
                boolean counts = source.contains("..") || source.contains("for");
                actions.add(Ui.link("Open in Nimbers", Links.to(WidgetKind.NIMBERS, counts ? answer.text() : source)));
            }
            value.asDyadic()
                    .filter(x -> x.signum() != 0 && Simplicity.birthday(x).bitLength() <= LONGEST_STALK_BITS)
                    .ifPresent(x -> actions.add(Ui.link(
                            "Play its stalk",
                            Links.to(WidgetKind.HACKENBUSH, source, HackenbushKeys.VIEW.to(Task.PLAY)))));
        }
        actions.addAll(playLinks(evaluation, line.definitions(), slice));
        return actions;
    }
}
