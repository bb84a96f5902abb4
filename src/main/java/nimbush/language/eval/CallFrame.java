package nimbush.language.eval;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import nimbush.base.Budget;
import nimbush.base.FullEngineOnly;
import nimbush.base.LimitException;
import nimbush.language.display.Display;
import nimbush.language.display.Formulas;
import nimbush.language.syntax.InputException;
import nimbush.language.syntax.Syntax;
import org.jspecify.annotations.Nullable;

/** A call of the reader's own function, which waits for the body of its clause unless the result is remembered. */
@FullEngineOnly
final class CallFrame extends Frame {
    private static final int DEEPEST = 200_000;
    private static final int BYTES_PER_RESULT = 400;
    private static final int BYTES_PER_CHARACTER_OR_ITEM = 24;
    private static final int LONGEST_SHOWN = 40;

    final NamedCall call;
    private final UserFunction function;
    private final Items arguments;
    private boolean isRunning;
    private UserFunction.@Nullable Body tried;
    private @Nullable Datum result;

    CallFrame(Syntax node, NamedCall call, Scope scope, Interpreter.Context context, @Nullable Frame parent) {
        super(node, scope, context, parent);
        this.call = call;
        this.function = call.function;
        this.arguments = call.arguments;
    }

    /** The frame that evaluates the body of one of {@link LazyCalls}. */
    static CallFrame unfolding(Syntax node, NamedCall call, Interpreter.Context context) {
        CallFrame frame = new CallFrame(node, call, call.function.home, context, null);
        frame.isRunning = true;
        return frame;
    }

    @Override
    @Nullable
    Frame next() {
        if (isRunning && result == null) {
            return enter(nextBody());
        } else if (parent == null) {
            return null;
        } else if (function.lazyCalls != null || (!isRunning && turnsLazy())) {
            result = Objects.requireNonNull(function.lazyCalls).game(call);
            context.pending().calls -= isRunning ? 1 : 0;
            isRunning = false;
            return null;
        } else if (isRunning) {
            return remember();
        }
        // An interpreter that was given up may have left its own mark.
        Datum known = function.results.get(arguments);
        if (known == context.pending()) {
            // It has come round again, which makes sense if it is only a move in the game that is being defined.
            function.hasComeRound = true;
            result = context.nodes().loopy().of(new LoopyShape.Link(this::finished, this::circular));
            return null;
        } else if (known != null && !(known instanceof Datum.Pending)) {
            result = known;
            return null;
        }
        UserFunction.Body first = nextBody();
        if (context.pending().calls >= DEEPEST) {
            throw new LimitException(
                    LimitException.Limit.DEPTH,
                    "More than 200,000 calls wait for each other, which is the limit. Is a first case missing? Add one with :=, as in "
                            + function.name + "(0) := 0.");
        }
        function.results.put(arguments, context.pending());
        context.pending().calls++;
        isRunning = true;
        return enter(first);
    }

    /** Gives up evaluating a large loopy game, or one so deep that it may be, and forgets what it had found. */
    private boolean turnsLazy() {
        boolean isLarge = function.results.size() > LazyCalls.MOST_EAGER
                && (function.hasComeRound
                        || (context.pending().calls > LazyCalls.MOST_EAGER && LazyCalls.wrapsRound(node)));
        if (!isLarge && context.pending().calls < DEEPEST) {
            return false;
        }
        boolean isOption = false;
        Frame caller = parent;
        for (; caller != null && !(caller instanceof CallFrame); caller = caller.parent) {
            isOption |= caller.node instanceof Syntax.Form || caller.node instanceof Syntax.Impartial;
        }
        if (isOption
                && caller != null
                && (isLarge || LazyCalls.mayComeRound(nextBody().clause().body()))) {
            Frame outermost = caller;
            for (Frame frame = caller; frame != null; frame = frame.parent) {
                outermost = frame instanceof CallFrame ? frame : outermost;
            }
            function.lazyCalls = new LazyCalls(outermost);
            function.results = new ResultTable();
        }
        return function.lazyCalls != null;
    }

    private Optional<Datum> finished() {
        return Optional.ofNullable(
                function.lazyCalls != null ? function.lazyCalls.game(call) : function.results.get(arguments));
    }

    private InputException circular() {
        return new InputException(shown() + " needs its own value, so it has none.", node.span());
    }

    private UserFunction.Body nextBody() {
        UserFunction.Body next = function.bodyFor(arguments, tried);
        if (next == null) {
            isRunning = false;
            throw new InputException(function.name + " has no clause for " + shown() + ".", node.span());
        }
        return next;
    }

    private Frame enter(UserFunction.Body body) {
        tried = body;
        return Frame.of(
                        body.clause().body(),
                        call.scope(body),
                        context.within(body.clause().notes()),
                        this,
                        Optional.empty())
                .using(body.shortcut());
    }

    private @Nullable Frame remember() {
        int size = 0;
        for (int i = 0; i < arguments.size(); i++) {
            Datum argument = arguments.integer(i) == SmallIntegers.NONE ? arguments.get(i) : null;
            size += argument instanceof Items list
                    ? list.size()
                    : argument instanceof Datum.Quotation text ? text.text().length() : 0;
        }
        Budget budget = context.nodes().tables.budget();
        budget.allocate(BYTES_PER_RESULT + BYTES_PER_CHARACTER_OR_ITEM * Math.min(size, Items.MOST));
        budget.keep();
        function.results.put(arguments, result());
        context.pending().calls--;
        isRunning = false;
        if (result instanceof LoopyExpr game) {
            game.requireMoveBefore(game);
        }
        return null;
    }

    @Override
    void accept(Frame body) {
        Datum found = body.result();
        if (tried != null && tried.isGuarded() && found instanceof Items chosen) {
            found = chosen.size() == 0 ? null : chosen.get(0);
        }
        if (found instanceof LoopyExpr game && call.readsBack()) {
            game.name(() -> call.display(new Budget()).text());
        }
        result = found instanceof GameExpr term ? term.asResultOf(call) : found;
    }

    @Override
    Datum result() {
        return Optional.ofNullable(result).orElseThrow();
    }

    /** Whether the interpreter is inside its body. */
    boolean isRunning() {
        return isRunning;
    }

    /** The call with the values of its arguments, for a message. */
    String shown() {
        return context.nodes()
                .tables
                .ifAffordable(() -> call.display(new Budget()))
                .orElse(Formulas.apply(function.name, List.of(Display.word("…"))))
                .folded(LONGEST_SHOWN)
                .unicode();
    }
}
