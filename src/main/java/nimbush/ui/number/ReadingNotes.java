package nimbush.ui.number;

import static j2html.TagCreator.code;
import static j2html.TagCreator.div;
import static j2html.TagCreator.input;
import static j2html.TagCreator.p;
import static j2html.TagCreator.strong;
import static j2html.TagCreator.text;

import j2html.tags.DomContent;
import j2html.tags.specialized.DivTag;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import nimbush.language.eval.Definitions;
import nimbush.language.eval.Evaluation;
import nimbush.language.eval.GuessedRule;
import nimbush.language.eval.Note;
import nimbush.language.syntax.Clashes;
import nimbush.language.syntax.Span;
import nimbush.ui.Action;
import nimbush.ui.Command;
import nimbush.ui.Input;
import nimbush.ui.Key;
import nimbush.ui.Keys;
import nimbush.ui.MathMarkup;
import nimbush.ui.MutableState;
import nimbush.ui.Notices;
import nimbush.ui.Slice;
import nimbush.ui.State;
import nimbush.ui.Ui;

/** The notes on an answer, where an endless list shows its rule in a field, and endless nines show both their values. */
public record ReadingNotes(Evaluation evaluation, Definitions definitions, State state, Slice slice) {
    private static final Key<String> DRAFTS = Key.text("_rule");
    private static final int MOST_RULES = 4;

    /** Uses the draft of one rule. */
    private enum RuleCommand implements Command {
        RULE
    }

    /** Whether the action is a press of Use, or Enter in the field beside it. */
    public static boolean isChange(Action action) {
        return use(action).is(RuleCommand.RULE);
    }

    private static Action use(Action action) {
        return action.is(Input.FIELD_KEY) && action.firstWord().equals("Enter") ? Action.read(action.value()) : action;
    }

    /** For such an action: the source with the field's rule in place of the list that it was inferred from. */
    public Optional<String> changed(Action action) {
        int index = use(action).number(0);
        if (index < 0 || index >= evaluation.guesses().size()) {
            return Optional.empty();
        }
        GuessedRule guess = evaluation.guesses().get(index);
        Clashes.Edit edit = new Clashes.Edit(guess.span().start(), guess.span().end(), draft(index, guess));
        return Optional.of(edit.applyTo(evaluation.source()));
    }

    /** The drafts belong to one expression. */
    public static void forget(MutableState state) {
        state.removeAll(DRAFTS);
    }

    private String draft(int index, GuessedRule guess) {
        return state.has(DRAFTS.at("" + index))
                ? state.get(DRAFTS.at("" + index))
                : guess.rule().unicode();
    }

    /** The function puts another statement in the place of the one that was evaluated. */
    public DomContent markup(UnaryOperator<String> inPlace) {
        List<Note> others = new ArrayList<>(evaluation.answer().notes());
        DivTag shown = div().withClass("readings");
        for (int i = 0; i < Math.min(MOST_RULES, evaluation.guesses().size()); i++) {
            GuessedRule guess = evaluation.guesses().get(i);
            others.removeIf(note -> note.message().equals(guess.message(evaluation.source())));
            shown.with(rule(i, guess));
        }
        for (Note note : List.copyOf(others)) {
            note.alternative().flatMap(input -> asForm(input, inPlace)).ifPresent(both -> {
                shown.with(both);
                others.remove(note);
            });
        }
        return shown.with(Notices.notes(others, inPlace));
    }

    private DomContent rule(int index, GuessedRule guess) {
        String list = guess.span().excerpt(evaluation.source());
        DomContent field = Ui.notation(
                        input().withType("text").withValue(draft(index, guess)),
                        DRAFTS.at("" + index),
                        "The rule for " + list)
                .withData("keys", "Enter")
                .withData("name", RuleCommand.RULE.with(index).text());
        return div(
                        p(code(list), text(" is read as this rule, for n = 0, 1, 2, …")),
                        div(
                                        field,
                                        Ui.button("Use", RuleCommand.RULE.with(index))
                                                .withTitle("Put this rule in place of the list"))
                                .withClass("rule"))
                .withClass("notice");
    }

    /** Only the other reading of endless nines brings an endless list with it. */
    private Optional<DomContent> asForm(String input, UnaryOperator<String> inPlace) {
        if (!input.contains(",...|") || !evaluation.isExact()) {
            return Optional.empty();
        }
        return slice.attempt(() -> slice.evaluateInSearch(input, definitions))
                .filter(other -> other.isExact()
                        && other.guesses().size() > evaluation.guesses().size())
                .map(other -> div(
                                p(strong("Endless digits have two readings.")),
                                p(
                                        text("As the real number that they approach, the answer is "),
                                        MathMarkup.flat(evaluation.display().orElseThrow()),
                                        text(".")),
                                p(
                                        text("As the simplest number between them and that real, "),
                                        code(new Span(0, input.length()).excerpt(input)),
                                        text(", it is "),
                                        MathMarkup.flat(other.display().orElseThrow()),
                                        text(".")),
                                Ui.button("Use the second reading", Keys.EXPR.to(inPlace.apply(input))))
                        .withClass("notice"));
    }
}
