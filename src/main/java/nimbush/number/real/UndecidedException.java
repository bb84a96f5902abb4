package nimbush.number.real;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Two numbers agree as far as was looked, and are not proved equal. The reason is written for the reader. */
public final class UndecidedException extends RuntimeException {
    private final String reason;
    private final transient @Nullable Algebraic<?> exponent;

    public UndecidedException(String reason, @Nullable Algebraic<?> exponent) {
        super(reason);
        this.reason = reason;
        this.exponent = exponent;
    }

    public String reason() {
        return reason;
    }

    /** For series: the exponent of ω above which every term is known. */
    public Optional<Algebraic<?>> exponent() {
        return Optional.ofNullable(exponent);
    }
}
