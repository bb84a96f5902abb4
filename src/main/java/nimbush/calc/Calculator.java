package nimbush.calc;

import nimbush.games.GameList;
import nimbush.language.eval.AnswerText;
import nimbush.language.eval.Workspace;

/**
 * Evaluates the notation of numbers, nimbers and games exactly. Bad input gets an {@link Answer} that says what is
 * wrong, never an exception.
 *
 * <p>A calculator remembers the positions that it has solved, so asking again after time ran out goes on from there.
 * Names last only for the text that defines them. It is not safe for several threads: give each its own.
 */
public final class Calculator {
    private static final int DEFAULT_TIME_LIMIT_MS = 10_000;

    private final Workspace workspace = new Workspace(GameList.LIBRARY);

    public Calculator() {}

    /** The answer within ten seconds. */
    public Answer evaluate(String text) {
        return evaluate(text, DEFAULT_TIME_LIMIT_MS);
    }

    /** The answer within this many milliseconds. */
    public Answer evaluate(String text, int timeLimitMs) {
        workspace.begin(timeLimitMs, text);
        AnswerText answer = workspace.evaluate(text).answer();
        return new Answer(
                Answer.Status.valueOf(answer.status().name()),
                answer.text(),
                answer.unicode(),
                answer.latex(),
                answer.readAs(),
                answer.notes().stream()
                        .map(note -> new Answer.Note(note.message(), note.alternative()))
                        .toList(),
                answer.message(),
                answer.position(),
                answer.items());
    }
}
