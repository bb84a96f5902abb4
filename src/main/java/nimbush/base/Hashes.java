package nimbush.base;

import java.math.BigInteger;

/**
 * TeaVM's {@link BigInteger#hashCode} counts unused limbs, so equal integers hash differently according to how they were
 * computed. A table keyed by it would hold one value twice.
 */
public final class Hashes {
    private Hashes() {}

    public static int of(BigInteger n) {
        int length = n.bitLength();
        int hash = n.intValue() * 31 + length;
        return length <= Integer.SIZE
                ? hash
                : (hash * 31 + n.shiftRight(length - Integer.SIZE).intValue()) * 31 + n.bitCount();
    }
}
