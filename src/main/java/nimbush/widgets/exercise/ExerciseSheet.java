package nimbush.widgets.exercise;

import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.h3;
import static j2html.TagCreator.li;
import static j2html.TagCreator.ol;
import static j2html.TagCreator.p;
import static j2html.TagCreator.section;

import j2html.tags.DomContent;
import j2html.tags.specialized.OlTag;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import nimbush.element.WidgetKind;
import nimbush.language.eval.Definitions;
import nimbush.language.syntax.Statement;
import nimbush.rules.Player;
import nimbush.theory.Ending;
import nimbush.ui.NoteMarkup;
import nimbush.ui.Slice;
import nimbush.ui.State;
import nimbush.ui.Ui;
import nimbush.ui.View;
import nimbush.ui.Words;

/** A list of exercises, one to a line, as a numbered sheet and a key that prints on a page of its own. */
public record ExerciseSheet(Function<WidgetKind, View> catalogue) {
    private static final int MOST_EXERCISES = 100;

    /** The text is the state's {@code expr}. A line that begins with # is the title, and a definition serves those below. */
    public DomContent markup(State state, Slice slice) {
        List<String> titles = new ArrayList<>();
        List<String> lines = new ArrayList<>();
        List<Definitions> known = new ArrayList<>();
        Definitions definitions = Definitions.none(slice.library());
        for (Iterator<String> rest = Words.lines(state.expr()).iterator(); rest.hasNext(); ) {
            String line = rest.next();
            if (line.startsWith("#")) {
                titles.add(line.substring(line.lastIndexOf('#', 2) + 1).strip());
            } else if (onlyDefines(unlisted(line), definitions)) {
                definitions = definitions.with(continued(unlisted(line), rest));
            } else if (!isFence(line)) {
                lines.add(unlisted(line));
                known.add(definitions);
            }
        }
        if (lines.size() > MOST_EXERCISES) {
            return Ui.notice("A sheet holds at most " + MOST_EXERCISES + " exercises.");
        }
        DomContent doubt = titles.size() > 1
                ? Ui.notice("A sheet has one title, but " + titles.size() + " lines begin with #. The last is used.")
                : each();
        String title = titles.isEmpty() ? "Exercises" : titles.get(titles.size() - 1);
        OlTag questions = ol();
        OlTag answers = ol();
        List<String> printed = List.of();
        for (int i = 0; i < lines.size(); i++) {
            Exercise task = read(lines.get(i), known.get(i), slice);
            Optional<DomContent> fault = task.fault();
            List<String> rules = fault.isPresent() ? List.of() : task.rules();
            questions.with(li(
                    rules.equals(printed) ? each() : Exercise.markup(rules),
                    fault.orElseGet(() -> question(task, state)),
                    task.conventions()));
            printed = rules;
            answers.with(li(fault.orElseGet(() -> answer(task, state)), NoteMarkup.block(task.notes(), false)));
        }
        return div(doubt, section(h3(title), questions), section(h3(title + ": key"), answers))
                .withClass("sheet");
    }

    private static boolean isFence(String line) {
        return line.startsWith("```") && line.lastIndexOf('`') == 2;
    }

    private static boolean onlyDefines(String text, Definitions earlier) {
        List<Statement> statements = text.contains("=") ? earlier.statementsOf(text, false) : List.of();
        return !statements.isEmpty()
                && statements.stream().allMatch(statement -> statement.name().isPresent());
    }

    /** A long definition goes on after a comma or a bar. */
    private static String continued(String line, Iterator<String> rest) {
        String text = line;
        while ((text.endsWith(",") || text.endsWith("|")) && !text.endsWith("},") && rest.hasNext()) {
            text += " " + rest.next();
        }
        return text;
    }

    /** The line without any number, bullet or backticks that a list gave it. */
    private static String unlisted(String line) {
        int digits = 0;
        while (digits < line.length() && Character.isDigit(line.charAt(digits))) {
            digits++;
        }
        boolean numbered = digits > 0 && (line.startsWith(". ", digits) || line.startsWith(") ", digits));
        return line.substring(numbered ? digits + 2 : isBulleted(line) ? 1 : 0)
                .replace("`", "")
                .strip();
    }

    /** Reads {@code winner: nim(1, 2)} or {@code move right: {1 | 0}}. */
    private static Exercise read(String text, Definitions earlier, Slice slice) {
        int end = 0;
        while (end < text.length() && (Character.isLetter(text.charAt(end)) || text.charAt(end) == ' ')) {
            end++;
        }
        List<String> words = Words.of(text.substring(0, end).toLowerCase(Locale.ROOT));
        Optional<ExerciseKind> demand = words.stream().findFirst().flatMap(ExerciseKind::named);
        Player mover = words.contains("right") ? Player.RIGHT : Player.LEFT;
        int start = 0;
        if (demand.isPresent()) {
            boolean sided = words.size() > 1 && List.of("left", "right").contains(words.get(1));
            String last = words.get(sided ? 1 : 0);
            start = text.substring(0, end).toLowerCase(Locale.ROOT).indexOf(last) + last.length();
        }
        String expr = text.substring(start).strip();
        return new Exercise(
                demand.orElse(ExerciseKind.VALUE),
                WidgetKind.CALCULATOR,
                earlier.selfContained(
                        start > 0 && (expr.startsWith(":") || expr.startsWith("："))
                                ? expr.substring(1).strip()
                                : expr),
                mover,
                Ending.NORMAL,
                slice);
    }

    /** Markdown's bullets are signs of the notation too, so they count only before a space. */
    private static boolean isBulleted(String line) {
        return line.startsWith("•") || line.startsWith("- ") || line.startsWith("+ ") || isStarred(line);
    }

    /** The star of {@code * + 1} is the game. */
    private static boolean isStarred(String line) {
        return line.startsWith("* ")
                && !List.of("+", "-", "−").contains(Words.of(line).get(1));
    }

    private DomContent question(Exercise task, State state) {
        return each(
                p(task.prompt(false)),
                task.demand == ExerciseKind.DRAW
                        ? div().withClass("room")
                        : task.board()
                                .map(inset -> inset.still("print", state, task.slice, catalogue))
                                .orElseGet(task::formula));
    }

    private DomContent answer(Exercise task, State state) {
        return each(
                p(AnswerKey.of(task)),
                AnswerKey.figure(task)
                        .map(inset -> inset.still("print", state, task.slice, catalogue))
                        .orElse(each()));
    }
}
