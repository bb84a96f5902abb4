package nimbush.ui;

import java.util.List;
import java.util.Map;
import nimbush.base.LimitException;
import nimbush.language.eval.AnswerText;
import nimbush.language.eval.Evaluation;
import nimbush.language.eval.Status;
import nimbush.language.eval.Workspace;
import nimbush.language.syntax.InputException;
import nimbush.number.real.UndecidedException;

/** Runs the requests of all the widgets of a page in one workspace. Only text comes in, and only text goes out. */
public final class ViewRunner {
    /**
     * How much work a request may do.
     *
     * @param resumed whether earlier slices worked on the same question, so that their tables must be kept
     * @param last whether no slice will follow
     * @param stopped whether that is because the reader has pressed Stop
     */
    public record Allowance(int millis, boolean resumed, boolean last, boolean stopped) {
        public Allowance(int millis, boolean resumed, boolean last) {
            this(millis, resumed, last, false);
        }
    }

    /**
     * What a request came to.
     *
     * @param markup empty for a bare expression, and for a view that could not be drawn
     * @param unfinished whether more time would improve it
     * @param millisLost the time that left nothing in the tables
     */
    public record Reply(
            AnswerText answer, Map<String, String> state, String markup, boolean unfinished, int millisLost) {}

    private final Workspace workspace;
    private String lastPosition = "";

    public ViewRunner(Workspace workspace) {
        this.workspace = workspace;
    }

    public Reply evaluate(String text, Allowance allowance) {
        if (allowance.resumed) {
            workspace.resume(allowance.millis);
        } else {
            workspace.begin(allowance.millis, text);
        }
        Evaluation evaluation = workspace.evaluate(text);
        return new Reply(
                evaluation.answer(),
                Map.of(),
                "",
                evaluation.ranOutOfTime(),
                workspace.budget().millisLost());
    }

    /** Carries out the actions in order, and shows the state that they leave. */
    public Reply reply(View view, Map<String, String> before, List<String> actions, Allowance allowance) {
        MutableState state = new MutableState(before);
        try {
            act(view, state, actions, allowance.millis);
            // Crowded tables go only when the position changes: until then they hold what the reader is looking at.
            String position = state.get(Keys.MOVES) + "\n" + state.expr();
            if (!allowance.resumed && !position.equals(lastPosition)) {
                workspace.begin(allowance.millis, state.expr());
            }
            lastPosition = position;
            Slice slice = new Slice(workspace, allowance.millis, allowance.last);
            slice.stopped = allowance.stopped;
            view.settle(state, slice);
            View.Shown shown = view.show(state, slice);
            return new Reply(
                    shown.answer(), state.asMap(), shown.markup().render(), slice.isUnfinished(), slice.millisLost());
        } catch (LimitException e) {
            workspace.begin(0);
            return refusal(e.reason());
        } catch (UndecidedException e) {
            return refusal(e.reason());
        } catch (InputException e) {
            // The options of a game are worked out only as they are reached, and one may be at fault.
            return new Reply(AnswerText.refusal(Status.ERROR, e.reason()), Map.of(), "", false, 0);
        }
    }

    /** An edit must work even when the search for the position before it has taken all the memory. */
    private void act(View view, MutableState state, List<String> actions, int millis) {
        Slice acting = new Slice(workspace, millis, true);
        workspace.budget().openReserve(true);
        try {
            for (String action : actions) {
                view.act(Action.read(action), state, acting);
            }
        } finally {
            workspace.budget().openReserve(false);
        }
    }

    public static Reply refusal(String message) {
        AnswerText answer = AnswerText.refusal(Status.LIMIT, message);
        return new Reply(answer, Map.of(), "", false, 0);
    }
}
