package nimbush.language.eval;

import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import nimbush.rules.Sum;
import org.jspecify.annotations.Nullable;

/**
 * Records how a sum or a multiple was written, where a {@link GameExpr} stands for its value and misère play must not take
 * it so. The record is the shape of a multiple or of its negative, or {@code Known} for a sum whose terms are forgotten.
 * {@link PlayableParts} reads it.
 */
public final class SumHistory {
    private static final int COPIES_BITS = 4;

    private SumHistory() {}

    /** A value, as the sum of more terms than can stand side by side. Misère play refuses it unless they are numbers. */
    public static GameExpr ofLongSum(GameExpr total, List<Operand> terms) {
        for (Operand term : terms) {
            if (!(term.result() instanceof GameExpr game && isArithmetic(game))) {
                return total.withHistory(GameShape.Plus.TOO_MANY);
            }
        }
        return total;
    }

    /** A value, as the product of these factors. A small multiple of a position or a form is played as its copies. */
    static GameExpr ofProduct(GameExpr product, GameExpr first, GameExpr second) {
        GameExpr one = first.isPlayedAsWritten() ? first : second;
        GameExpr count = first.isPlayedAsWritten() ? second : first;
        Optional<BigInteger> copies = (one.isPlayedAsWritten() && !count.isPlayedAsWritten()
                        ? count.value().asInteger()
                        : Optional.<BigInteger>empty())
                .filter(n -> n.signum() > 0 && n.bitLength() <= COPIES_BITS);
        if (copies.isPresent()) {
            return GameExpr.of(
                    product.tables,
                    product.solved,
                    GameShape.Plus.of(Collections.nCopies(copies.get().intValue(), one)));
        } else if (!isArithmetic(first)) {
            return product.withHistory(copies(first, second));
        }
        return isArithmetic(second) ? product : product.withHistory(copies(second, first));
    }

    /** The game, with no trace of the terms that it came from if it is a plain value. */
    static GameExpr forget(GameExpr game) {
        if (!game.isPlain() || game.hasNoHistory()) {
            return game;
        }
        GameExpr plain = game.canonical();
        plain.unsimplified = isArithmetic(game) ? null : GameShape.Known.INSTANCE;
        return plain;
    }

    /** Whether it is a number that was made from numbers alone. */
    private static boolean isArithmetic(GameExpr game) {
        if (game.shape instanceof GameShape.Plus plus) {
            return plus.count() <= Sum.MAX_PARTS
                    && plus.terms().stream().allMatch(SumHistory::isArithmetic)
                    && game.solved.isNumber();
        }
        return game.shape instanceof GameShape.Minus minus
                ? isArithmetic(minus.operand())
                : game.isPlain() && game.unsimplified == null && game.solved.isNumber();
    }

    /** A game so many times over, unless that is no integer. */
    private static @Nullable GameShape copies(GameExpr game, GameExpr times) {
        return times.value()
                .asInteger()
                .map(n -> n.bitLength() > Byte.SIZE
                        ? GameShape.Plus.TOO_MANY
                        : GameShape.Plus.of(
                                Collections.nCopies(Math.abs(n.intValue()), n.signum() < 0 ? game.negate() : game)))
                .orElse(null);
    }
}
