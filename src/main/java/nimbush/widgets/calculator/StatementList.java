package nimbush.widgets.calculator;

import static j2html.TagCreator.code;
import static j2html.TagCreator.each;
import static j2html.TagCreator.li;
import static j2html.TagCreator.ol;
import static j2html.TagCreator.span;

import j2html.tags.DomContent;
import j2html.tags.specialized.ButtonTag;
import j2html.tags.specialized.OlTag;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import nimbush.games.GameList;
import nimbush.language.eval.Definitions;
import nimbush.language.eval.Evaluation;
import nimbush.language.eval.Note;
import nimbush.language.eval.Status;
import nimbush.language.syntax.Script;
import nimbush.language.syntax.Span;
import nimbush.language.syntax.Statement;
import nimbush.language.syntax.Syntax;
import nimbush.ui.Action;
import nimbush.ui.Input;
import nimbush.ui.NoteMarkup;
import nimbush.ui.Slice;
import nimbush.ui.State;
import nimbush.ui.Ui;

/**
 * What is in the field, with an answer for each of its statements. The state's expression is that text with the
 * definitions that it needs before it, so the answers do not change when the history does.
 */
final class StatementList {

    private static final int SIGNS_IN_A_ROW = 28;
    private static final int LONGEST_SOURCE_SHOWN = 120;

    private final String expr;
    private final int typedFrom;
    private final List<Statement> statements = new ArrayList<>();
    private final List<Span> spans = new ArrayList<>();

    /** It ends early where time ran out. */
    private final List<Evaluation> answers;

    /** The first statement that is not a borrowed definition. */
    private final int first;

    private final int chosen;

    StatementList(State state, Definitions history, Slice slice) {
        this.expr = state.expr();
        this.typedFrom = expr.length() - state.get(CalculatorKeys.TYPED).length();
        this.answers = slice.evaluateEach(expr, history.outOfReachOf(expr));
        int borrowed = 0;
        if (answers.get(0).source().equals(expr)) {
            spans.add(new Span(0, expr.length()));
        } else {
            statements.addAll(new Script(GameList.LIBRARY, expr).statements());
            for (Statement statement : statements) {
                spans.add(statement.span());
                borrowed += statement.span().start() < typedFrom ? 1 : 0;
            }
        }
        this.first = borrowed;
        int last = answers.size() - 1;
        this.chosen = Math.min(
                last,
                Math.max(
                        first,
                        state.get(CalculatorKeys.LINE).map(line -> line - 1).orElse(last)));
    }

    /** The statement that the answer and the figures are about: the last, unless the reader chose another. */
    AnsweredLine chosen(Slice slice) {
        Definitions definitions = Definitions.none(GameList.LIBRARY);
        for (Evaluation line : answers.subList(0, chosen)) {
            if (line.definedName().isPresent() && !isMistake(line)) {
                definitions = definitions.with(line.source());
            }
        }
        return new AnsweredLine(answers.get(chosen), definitions, slice);
    }

    /** The field's text with another in place of the chosen statement. */
    String replacing(String statement) {
        Span place = spans.get(chosen);
        return expr.substring(Math.min(typedFrom, place.start()), place.start())
                + statement
                + expr.substring(place.end());
    }

    private static boolean isMistake(Evaluation line) {
        return line.answer().status() == Status.ERROR;
    }

    /** Where in the field the first mistake is mended: after it, or at the end of a line that lacks a closing sign. */
    OptionalInt mistake() {
        for (int i = first; i < answers.size(); i++) {
            Evaluation line = answers.get(i);
            if (isMistake(line)) {
                Span span = spans.get(i);
                boolean unclosed = line.answer().message().endsWith("is never closed.");
                int place = unclosed
                        ? span.end()
                        : Math.min(span.end(), span.start() + line.place().end());
                return OptionalInt.of(Math.max(0, place - typedFrom));
            }
        }
        return OptionalInt.empty();
    }

    private String source(int index) {
        return statements.isEmpty() ? expr.strip() : statements.get(index).text();
    }

    private String result(int index) {
        return index < answers.size() && answers.get(index).isExact()
                ? answers.get(index)
                        .display()
                        .orElseThrow()
                        .folded(SIGNS_IN_A_ROW)
                        .unicode()
                : "";
    }

    private String firstNote(int index) {
        List<Note> notes = index < answers.size() ? answers.get(index).answer().notes() : List.of();
        return notes.isEmpty() ? "" : notes.get(0).message();
    }

    /** The statements as the history would keep them, which is without the mistakes. */
    List<History.Entry> entries() {
        List<History.Entry> entries = new ArrayList<>();
        for (int i = first; i < spans.size(); i++) {
            if (i >= answers.size() || !isMistake(answers.get(i))) {
                String name = "";
                for (Statement statement : statements.isEmpty()
                        ? new Script(GameList.LIBRARY, expr).statements()
                        : statements.subList(i, i + 1)) {
                    name = statement.name().map(Syntax.Name::written).orElse(name);
                }
                entries.add(new History.Entry(name, source(i), result(i), firstNote(i)));
            }
        }
        return entries;
    }

    /** A row for each statement, if there are several, and the notes that the answer's panel does not show. */
    DomContent markup() {
        OlTag list =
                ol().withClass("rows lines").withData("key", "lines").attr("aria-label", "An answer for each line");

        if (spans.size() - first < 2) {
            return list.isHidden();
        }
        for (int i = first; i < spans.size(); i++) {
            boolean failed = i < answers.size()
                    && !answers.get(i).isExact()
                    && !answers.get(i).ranOutOfTime();
            list.with(li(
                            row(
                                            source(i),
                                            failed ? answers.get(i).answer().message() : result(i),
                                            i == chosen ? Input.STAY.action() : CalculatorCommand.LINE.with(i))
                                    .condAttr(i == chosen, "aria-current", "true"),
                            i == chosen || i >= answers.size()
                                    ? each()
                                    : NoteMarkup.block(
                                            NoteMarkup.on(answers.get(i).answer()), false))
                    .withCondClass(failed, "failed"));
        }
        return list;
    }

    static ButtonTag row(String source, String answer, Action action) {
        String shown =
                source.length() > LONGEST_SOURCE_SHOWN ? source.substring(0, LONGEST_SOURCE_SHOWN) + "…" : source;
        return Ui.button("", action).withClass("row").with(code(shown), span(answer.isEmpty() ? "…" : answer));
    }
}
