package nimbush.language.eval;

import static nimbush.language.eval.SmallIntegers.NONE;

import java.util.List;
import nimbush.base.FullEngineOnly;
import nimbush.language.syntax.Operator;
import nimbush.language.syntax.Syntax;
import org.jspecify.annotations.Nullable;

/**
 * A node of a function or a comprehension, prepared to be evaluated very often with no frames. It handles names, small
 * arithmetic, conditions and remembered calls, and gives up on all else. That is most of what a reader's rules do: a
 * game of a thousand positions asks for n − k a million times.
 *
 * <p>It serves one function or one comprehension, so each of its names is always found in the same place. It is one class
 * with a switch, since virtual calls and tests of type are slow in Wasm.
 */
@FullEngineOnly
final class Shortcut {
    private static final int DEEPEST = 6;
    private static final int MOST_PARTS = 100;
    private static final int UNRESOLVED = -2;

    private static final int OTHER = 0;
    private static final int NUMERAL = 1;
    private static final int NAME = 2;
    private static final int CALL = 3;
    private static final int PLUS = 4;
    private static final int MINUS = 5;
    private static final int TIMES = 6;
    private static final int DIVIDED = 7;
    private static final int FLOORED = 8;
    private static final int MOD = 9;
    private static final int POWER = 10;
    private static final int MIN = 11;
    private static final int MAX = 12;
    private static final int NEGATIVE = 13;
    private static final int ABS = 14;
    private static final int COMPARISON = 15;
    private static final int AND = 16;
    private static final int OR = 17;
    private static final int LIST = 18;
    private static final int RANGE = 19;

    final Syntax node;
    private final List<Syntax> written;
    private final @Nullable Shortcut[] parts;
    private int kind = OTHER;

    /** The operands. A node that has fewer stands in for them itself. */
    private Shortcut first = this;

    private Shortcut second = this;

    /** The value of a numeral or of a definition, or the orders that satisfy a comparison. */
    private int constant = NONE;

    /** How many scopes out a variable is, or −1 for a definition. */
    private int distance = UNRESOLVED;

    private @Nullable UserFunction function;

    /** The value of a definition, or of a list of numerals. */
    private @Nullable Datum fixed;

    Shortcut(Syntax node) {
        this(node, node.parts(), DEEPEST);
    }

    private Shortcut(Syntax node, List<Syntax> written, int depth) {
        this.node = node;
        this.written = written;
        this.parts = new Shortcut[written.size()];
        if (node instanceof Syntax.Numeral numeral) {
            kind = NUMERAL;
            constant = SmallIntegers.of(numeral.value());
        } else if (node instanceof Syntax.Name name && name.defined()) {
            kind = NAME;
        } else if (depth > 0 && parts.length > 0 && parts.length <= MOST_PARTS) {
            kind = kind();
        }
        if (kind >= CALL) {
            prepareOperands(depth - 1);
        }
    }

    private int kind() {
        int count = parts.length;
        if (node instanceof Syntax.Chain chain) {
            Operator last = chain.operators().get(count - 2);
            constant = SmallIntegers.orders(last);
            return switch (last) {
                case PLUS -> PLUS;
                case MINUS -> MINUS;
                case TIMES -> TIMES;
                case DIVIDED -> DIVIDED;
                case MOD -> MOD;
                case POWER -> POWER;
                default -> constant != 0 && count == 2 ? COMPARISON : OTHER;
            };
        } else if (node instanceof Syntax.Call call) {
            return switch (call.function().name()) {
                case "min" -> count == 2 ? MIN : OTHER;
                case "max" -> count == 2 ? MAX : OTHER;
                case "abs" -> ABS;
                case "floor" -> FLOORED;
                default -> OTHER;
            };
        } else if (node instanceof Syntax.Phrase phrase) {
            return switch (phrase.kind()) {
                case AND -> AND;
                case OR -> OR;
                case RANGE -> RANGE;
                default -> OTHER;
            };
        }
        return node instanceof Syntax.Apply
                ? CALL
                : node instanceof Syntax.Negative ? NEGATIVE : node instanceof Syntax.Listing ? LIST : OTHER;
    }

    private void prepareOperands(int depth) {
        int last = parts.length - 1;
        if (node instanceof Syntax.Chain chain && last > 1) {
            // a − b − c is (a − b) − c.
            List<Syntax> start = written.subList(0, last);
            first = new Shortcut(
                    new Syntax.Chain(node.span(), start, chain.operators().subList(0, last - 1)), start, depth);
            second = part(last, depth);
            return;
        }
        for (int i = 0; i <= last; i++) {
            part(i, depth);
        }
        first = part(0);
        second = part(last);
        if (kind == FLOORED && first.kind == DIVIDED) {
            second = first.second;
            first = first.first;
        } else if (kind == FLOORED) {
            kind = OTHER;
        } else if (kind == POWER && first.kind == NUMERAL && second.kind == NUMERAL) {
            kind = NUMERAL;
            constant = first.constant == NONE ? NONE : SmallIntegers.power(first.constant, second.constant);
        }
    }

    /** How many parts the node has. */
    int size() {
        return parts.length;
    }

    /** The shortcut for one of the node's parts. */
    Shortcut part(int index) {
        return part(index, DEEPEST);
    }

    private Shortcut part(int index, int depth) {
        Shortcut part = parts[index];
        if (part == null) {
            part = new Shortcut(written.get(index), written.get(index).parts(), depth);
            parts[index] = part;
        }
        return part;
    }

    /** Its result, or nothing if that needs a frame. */
    @Nullable
    Datum result(Scope scope, NodeEvaluator nodes) {
        if (kind == CALL || kind == NAME) {
            return held(scope);
        } else if (kind == LIST || kind == RANGE) {
            return list(scope, nodes);
        } else if (kind >= COMPARISON) {
            int truth = truth(scope);
            return truth == NONE ? null : truth == 1 ? Datum.Truth.TRUE : Datum.Truth.FALSE;
        }
        int integer = integer(scope);
        if (integer != NONE) {
            return nodes.integer(integer);
        }
        return kind == PLUS && first.kind == CALL && second.kind == CALL
                ? nodes.nimberForms.sum(first.held(scope), second.held(scope))
                : null;
    }

    /** The value of a name or of a remembered call. */
    private @Nullable Datum held(Scope scope) {
        if (kind == NAME) {
            return distance(scope) < 0 ? fixed : scope.outward(distance).value();
        }
        UserFunction called = function != null ? function : kind == CALL ? function(scope) : null;
        if (called == null) {
            return null;
        }
        int key = first.integer(scope);
        if (parts.length == 2) {
            key = ResultTable.key(key, second.integer(scope));
        } else if (parts.length > 2) {
            key = parts.length > 3 ? NONE : ResultTable.key(key, part(1).integer(scope), second.integer(scope));
        }
        return called.results.finished(key);
    }

    private int distance(Scope scope) {
        if (distance == UNRESOLVED) {
            String key = ((Syntax.Name) node).key();
            distance = scope.distance(key);
            Datum defined = distance < 0 ? scope.lookUp(key) : null;
            fixed = defined;
            constant = defined == null ? NONE : SmallIntegers.of(defined);
        }
        return distance;
    }

    private @Nullable UserFunction function(Scope scope) {
        if (function == null
                && scope.lookUp(((Syntax.Apply) node).function().key()) instanceof UserFunction found
                && found.arity == parts.length) {
            function = found;
        }
        return function;
    }

    /** The call that it is, if its arguments are small integers. */
    @Nullable
    NamedCall call(Scope scope, NodeEvaluator nodes) {
        UserFunction called = kind == CALL ? function(scope) : null;
        Items arguments = called == null ? null : integers(scope, nodes);
        return called == null || arguments == null ? null : new NamedCall(called, arguments);
    }

    /** A frame for that call. */
    @Nullable
    Frame frame(Scope scope, Frame parent) {
        NamedCall call = call(scope, parent.context.nodes());
        return call == null ? null : new CallFrame(node, call, scope, parent.context, parent);
    }

    /** Its value if that is a small integer, and otherwise {@link SmallIntegers#NONE}. */
    int integer(Scope scope) {
        if (kind == MINUS) {
            // Nearly every move of a game on heaps is this, so it is kept short enough to be inlined.
            int a = first.operand(scope);
            int b = second.operand(scope);
            return a == NONE || b == NONE ? NONE : SmallIntegers.checked(a - b);
        }
        return operand(scope);
    }

    private int operand(Scope scope) {
        return distance >= 0 ? scope.outward(distance).integer() : kind == NUMERAL ? constant : computed(scope);
    }

    private int computed(Scope scope) {
        if (kind == NAME) {
            return distance(scope) >= 0 ? operand(scope) : constant;
        } else if (kind == CALL) {
            Datum known = held(scope);
            return known == null ? NONE : SmallIntegers.of(known);
        }
        int a = kind == OTHER || kind >= COMPARISON ? NONE : first.integer(scope);
        int b = a == NONE || second == first ? a : second.integer(scope);
        if (b == NONE) {
            return NONE;
        }
        return switch (kind) {
            case PLUS -> SmallIntegers.checked(a + b);
            case MINUS -> SmallIntegers.checked(a - b);
            case TIMES -> SmallIntegers.product(a, b);
            case POWER -> SmallIntegers.power(a, b);
            case DIVIDED -> b > 0 && a % b == 0 ? a / b : NONE;
            case FLOORED -> b > 0 ? (a - (a % b + b) % b) / b : NONE;
            case MOD -> b > 0 ? (a % b + b) % b : NONE;
            case MIN -> Math.min(a, b);
            case MAX -> Math.max(a, b);
            case NEGATIVE -> SmallIntegers.checked(-a);
            default -> SmallIntegers.checked(Math.abs(a));
        };
    }

    /** 1 if it is a condition that holds, 0 if it is one that does not, and otherwise {@link SmallIntegers#NONE}. */
    int truth(Scope scope) {
        if (kind == AND || kind == OR) {
            int undecided = kind == AND ? 1 : 0;
            int truth = undecided;
            for (int i = 0; i < parts.length && truth == undecided; i++) {
                truth = part(i).truth(scope);
            }
            return truth;
        }
        int b = kind == COMPARISON ? second.integer(scope) : NONE;
        int a = b == NONE ? NONE : first.integer(scope);
        if (a != NONE) {
            return (constant >> (a < b ? 0 : a == b ? 1 : 2)) & 1;
        }
        // A nimber other than 0 is neither less than 0, nor equal, nor greater.
        int nimber = b == 0 && first.held(scope) instanceof GameExpr game ? game.shape.nimber() : NONE;
        return nimber < 0 ? NONE : nimber == 0 ? (constant >> 1) & 1 : constant & (constant >> 2) & 1;
    }

    private @Nullable Datum list(Scope scope, NodeEvaluator nodes) {
        if (kind == RANGE) {
            int from = first.integer(scope);
            int to = second.integer(scope);
            return from == NONE || to == NONE ? null : Items.range(from, Math.max(0, to - from + 1), nodes);
        } else if (fixed != null) {
            return fixed;
        }
        Items list = integers(scope, nodes);
        boolean isFixed = true;
        for (int i = 0; i < parts.length; i++) {
            isFixed &= part(i).kind == NUMERAL;
        }
        fixed = isFixed ? list : null;
        return list;
    }

    private @Nullable Items integers(Scope scope, NodeEvaluator nodes) {
        int[] integers = new int[parts.length];
        for (int i = 0; i < integers.length; i++) {
            integers[i] = part(i).integer(scope);
            if (integers[i] == NONE) {
                return null;
            }
        }
        return Items.of(integers, nodes);
    }
}
