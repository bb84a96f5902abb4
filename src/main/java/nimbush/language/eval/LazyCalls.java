package nimbush.language.eval;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import nimbush.base.Budget;
import nimbush.base.FullEngineOnly;
import nimbush.language.syntax.Operator;
import nimbush.language.syntax.Syntax;
import nimbush.language.syntax.SyntaxWalk;
import nimbush.rules.Packable;
import nimbush.rules.Player;
import nimbush.rules.Position;
import nimbush.rules.Sum;
import nimbush.rules.WrittenForm;
import org.jspecify.annotations.Nullable;

/**
 * The positions of a large loopy game that the reader has defined. A call is then only a name, and its body is evaluated
 * when a search asks for its moves, and is not remembered. That takes a tenth of the memory, and no depth.
 */
@FullEngineOnly
final class LazyCalls {
    /** Up to so many results, a function that has come round again is evaluated as any other. */
    static final int MOST_EAGER = 20_000;

    /** The call in the question's own text that led here, where a fault is reported. */
    private final Syntax place;

    private final NodeEvaluator nodes;

    /** Tells this function's positions from those of any other in the same tables. */
    private final int serial;

    /** Nothing while a body is being evaluated, and after one was interrupted, which may leave its evaluator half way. */
    private Interpreter.@Nullable Context idle;

    /** A search asks for Left's moves and then for Right's. */
    private @Nullable NamedCall latest;

    private @Nullable QuickOptions latestOptions;
    private @Nullable Datum latestBody;

    LazyCalls(Frame outermostCall) {
        this.place = outermostCall.node;
        this.nodes = outermostCall.context.nodes();
        this.serial = nodes.loopy().lazyFunctions++;
    }

    /**
     * Whether a clause's calls may lead back, by their looks: an argument is a remainder, or some add while others
     * subtract. A deep recursion that does neither is far likelier to lack a first case.
     */
    static boolean mayComeRound(Syntax body) {
        Set<Operator> operators = new HashSet<>();
        new SyntaxWalk<Boolean>(body, (node, parts) -> {
                    for (Syntax argument : node instanceof Syntax.Apply ? node.parts() : List.<Syntax>of()) {
                        operators.addAll(
                                argument instanceof Syntax.Chain chain
                                        ? chain.operators().subList(0, 1)
                                        : List.of());
                    }
                    if (node instanceof Syntax.Chain chain && chain.operators().contains(Operator.MOD)) {
                        operators.add(Operator.MOD);
                    }
                    return true;
                })
                .finish(new Budget());
        return operators.contains(Operator.MOD)
                || (operators.contains(Operator.MINUS)
                        && (operators.contains(Operator.PLUS) || operators.contains(Operator.TIMES)));
    }

    /** Whether a call changes its arguments only to remainders, so that none of them counts down to a first case. */
    static boolean wrapsRound(Syntax call) {
        boolean wraps = false;
        for (Syntax argument : call.parts()) {
            if (argument instanceof Syntax.Chain chain
                    && chain.operators().get(chain.operators().size() - 1) == Operator.MOD) {
                wraps = true;
            } else if (!argument.parts().isEmpty()) {
                return false;
            }
        }
        return wraps;
    }

    LoopyExpr game(NamedCall call) {
        return nodes.loopy().of(new LoopyShape.Played(position(call)));
    }

    Position position(NamedCall call) {
        return new CallPosition(call, false);
    }

    private List<Position> optionsOf(NamedCall call, Player player) {
        if (!call.equals(latest)) {
            QuickOptions options = QuickOptions.of(call, nodes);
            latestBody = options == null ? body(call) : null;
            latestOptions = options;
            latest = call;
        }
        if (latestOptions != null) {
            return player == Player.LEFT ? latestOptions.left : latestOptions.right;
        }
        return nodes.loopy().options(new Operand(Objects.requireNonNull(latestBody), place), player);
    }

    private Datum body(NamedCall call) {
        Interpreter.Context context = idle != null ? idle : Interpreter.Context.forgetful(nodes);
        idle = null;
        nodes.tables.budget().descend();
        Datum body = new Interpreter(CallFrame.unfolding(place, call, context))
                .finish()
                .operand()
                .result();
        nodes.tables.budget().ascend();
        idle = context;
        return body;
    }

    private final class CallPosition implements WrittenForm, Packable {
        private final NamedCall call;
        private final boolean negated;

        CallPosition(NamedCall call, boolean negated) {
            this.call = call;
            this.negated = negated;
        }

        @Override
        public List<Position> options(Player player) {
            List<Position> options = optionsOf(call, negated ? player.opponent() : player);
            return negated ? new Sum(options).negate().parts() : options;
        }

        @Override
        public String name() {
            return (negated ? "-" : "") + call.display(new Budget()).text();
        }

        @Override
        public String text() {
            return name();
        }

        @Override
        public Position negate() {
            return new CallPosition(call, !negated);
        }

        @Override
        public boolean mayRepeat() {
            return true;
        }

        @Override
        public boolean pack(int[] words) {
            Items arguments = call.arguments;
            words[0] = negated ? ~serial : serial;
            words[1] = arguments.size() > 2
                    ? ResultTable.key(arguments.integer(0), arguments.integer(2))
                    : arguments.integer(0);
            words[2] = arguments.size() > 1 ? arguments.integer(1) : 0;
            return arguments.size() <= Packable.WORDS
                    && words[1] != SmallIntegers.NONE
                    && words[2] != SmallIntegers.NONE;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof CallPosition that
                    && negated == that.negated
                    && call.function == that.call.function
                    && ResultTable.areAlike(call.arguments, that.call.arguments);
        }

        @Override
        public int hashCode() {
            return ResultTable.hash(call.arguments);
        }
    }
}
