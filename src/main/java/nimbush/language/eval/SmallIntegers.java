package nimbush.language.eval;

import java.util.List;
import nimbush.language.syntax.Operator;
import nimbush.language.syntax.Syntax;
import nimbush.number.Rational;

/**
 * Evaluates plain arithmetic on small integers with no frames and no values. That is most of what a reader's rules do: a
 * game of a thousand positions asks for n − k a million times.
 */
final class SmallIntegers {
    /** For anything else, which the interpreter then evaluates in full. */
    static final int NONE = Integer.MIN_VALUE;

    /** No sum of two small integers overflows. */
    private static final int BITS = 29;

    private static final int LARGEST_FACTOR = 1 << 14;
    private static final int DEEPEST = 4;

    private SmallIntegers() {}

    static int of(Rational x) {
        return x.isInteger() && x.numerator().bitLength() <= BITS
                ? x.numerator().intValue()
                : NONE;
    }

    static int of(Syntax node, Scope scope) {
        return of(node, scope, DEEPEST);
    }

    private static int of(Syntax node, Scope scope, int depth) {
        if (node instanceof Syntax.Name name) {
            return name.defined() && scope.find(name) instanceof GameExpr term ? term.smallInteger() : NONE;
        } else if (node instanceof Syntax.Numeral numeral) {
            return of(numeral.value());
        }
        if (depth > 0 && node instanceof Syntax.Call call && call.parts().size() == 2) {
            boolean least = call.function().name().equals("min");
            int a = least || call.function().name().equals("max")
                    ? of(call.parts().get(0), scope, depth - 1)
                    : NONE;
            int b = a == NONE ? NONE : of(call.parts().get(1), scope, depth - 1);
            return b == NONE ? NONE : least ? Math.min(a, b) : Math.max(a, b);
        }
        if (depth == 0 || !(node instanceof Syntax.Chain chain)) {
            return NONE;
        }
        List<Syntax> parts = chain.parts();
        int result = of(parts.get(0), scope, depth - 1);
        for (int i = 1; i < parts.size() && result != NONE; i++) {
            int next = of(parts.get(i), scope, depth - 1);
            result = next == NONE ? NONE : apply(result, chain.operators().get(i - 1), next);
        }
        return result;
    }

    private static int apply(int a, Operator operator, int b) {
        int result = NONE;
        if (operator == Operator.MINUS) {
            result = a - b;
        } else if (operator == Operator.PLUS) {
            result = a + b;
        } else if (operator == Operator.TIMES && Math.abs(a) <= LARGEST_FACTOR && Math.abs(b) <= LARGEST_FACTOR) {
            result = a * b;
        } else if (operator == Operator.MOD && b > 0) {
            result = (a % b + b) % b;
        }
        return result >= -(1 << BITS) && result < 1 << BITS ? result : NONE;
    }

    /** 1 if a comparison of two small integers holds, 0 if it does not, and otherwise {@link #NONE}. */
    static int truth(Syntax node, Scope scope) {
        if (!(node instanceof Syntax.Chain chain) || chain.operators().size() != 1) {
            return NONE;
        }
        int a = of(chain.parts().get(0), scope);
        int b = a == NONE ? NONE : of(chain.parts().get(1), scope);
        if (b == NONE) {
            return NONE;
        }
        return switch (chain.operators().get(0)) {
            case EQUAL -> a == b ? 1 : 0;
            case UNEQUAL -> a != b ? 1 : 0;
            case LESS -> a < b ? 1 : 0;
            case AT_MOST -> a <= b ? 1 : 0;
            case GREATER -> a > b ? 1 : 0;
            case AT_LEAST -> a >= b ? 1 : 0;
            default -> NONE;
        };
    }
}
