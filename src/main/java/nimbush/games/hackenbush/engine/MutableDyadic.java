package nimbush.games.hackenbush.engine;

import java.math.BigInteger;
import java.util.Arrays;
import nimbush.number.Dyadic;

/**
 * A dyadic that is changed in place, for carrying a value down a tree. It is its floor and a stack of binary digits with
 * the first after the point on top. A bridge only pushes digits, and a sum only reads those of the shorter term, so a
 * tree takes linear time however tall it is.
 */
final class MutableDyadic {
    private static final byte[] NO_DIGITS = {};

    private int floor;
    private byte[] digits = NO_DIGITS;
    private int length;

    /** Requires a floor that is an {@code int}, as that of any picture's value is. */
    static MutableDyadic of(Dyadic x) {
        MutableDyadic tally = new MutableDyadic();
        tally.floor = x.floor().numerator().intValue();
        tally.length = x.exponent();
        tally.digits = new byte[tally.length];
        BigInteger fraction = x.subtract(x.floor()).numerator();
        for (int i = 0; i < tally.length; i++) {
            tally.digits[i] = (byte) (fraction.testBit(i) ? 1 : 0);
        }
        return tally;
    }

    /** Turns x into ±1:x. For x = f − k < 0 that is 1:x = (1 + f)/2ᵏ, and for x = f + k it is −1:x = (f − 2)/2ᵏ⁺¹. */
    void standOn(int sign) {
        if (sign > 0 && floor < 0) {
            push(1, 1);
            push(0, -floor - 1);
            floor = 0;
        } else if (sign < 0 && floor >= 0) {
            push(0, 1);
            push(1, floor);
            floor = -1;
        } else {
            floor += sign;
        }
    }

    private void push(int digit, int count) {
        if (length + count > digits.length) {
            digits = Arrays.copyOf(digits, 2 * (length + count));
        }
        for (int i = 0; i < count; i++) {
            digits[length++] = (byte) digit;
        }
    }

    void add(int integer) {
        floor += integer;
    }

    /** The sum, which uses up both terms. */
    MutableDyadic plus(MutableDyadic other) {
        if (other.length > length) {
            return other.plus(this);
        }
        int carry = 0;
        for (int i = 0; i < other.length; i++) {
            int at = length - other.length + i;
            carry += digits[at] + other.digits[i];
            digits[at] = (byte) (carry & 1);
            carry >>= 1;
        }
        floor += other.floor + carry;
        return this;
    }

    Dyadic toDyadic() {
        byte[] bytes = new byte[length / Byte.SIZE + 1];
        for (int i = 0; i < length; i++) {
            bytes[bytes.length - 1 - i / Byte.SIZE] |= (byte) (digits[i] << (i % Byte.SIZE));
        }
        return Dyadic.of(floor).add(Dyadic.of(new BigInteger(1, bytes), length));
    }
}
