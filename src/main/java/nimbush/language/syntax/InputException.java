package nimbush.language.syntax;

import java.util.Optional;
import nimbush.base.LimitException.Limit;
import org.jspecify.annotations.Nullable;

/** The input cannot be read, or has no value. The reason is written for the reader. */
public final class InputException extends RuntimeException {
    private final String reason;
    private final Span span;
    private final @Nullable Limit limit;
    private final @Nullable String correction;

    public InputException(String reason, Span span) {
        this(reason, span, null, null);
    }

    private InputException(String reason, Span span, @Nullable Limit limit, @Nullable String correction) {
        super(reason);
        this.reason = reason;
        this.span = span;
        this.limit = limit;
        this.correction = correction;
    }

    public static InputException pastLimit(Limit limit, String reason, Span span) {
        return new InputException(reason, span, limit, null);
    }

    static InputException misspelt(String reason, Span span, String correction) {
        return new InputException(reason, span, null, correction);
    }

    /** The same fault, told with its circumstances. */
    public InputException within(String circumstances, Span place) {
        return new InputException(reason + circumstances, place, limit, place.equals(span) ? correction : null);
    }

    public String reason() {
        return reason;
    }

    public Span span() {
        return span;
    }

    /** The limit, if the input is too large and not wrong. */
    public Optional<Limit> limit() {
        return Optional.ofNullable(limit);
    }

    /** What was probably meant in place of the span. */
    public Optional<String> correction() {
        return Optional.ofNullable(correction);
    }
}
