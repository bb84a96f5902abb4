package nimbush.base;

/** Work was refused or abandoned because it passes a limit. The message is written for the reader. */
public final class LimitException extends RuntimeException {
    /** Which limit was met. Only {@code TIME} is worth another attempt. */
    public enum Limit {
        TIME,
        MEMORY,
        DEPTH,
        SIZE
    }

    private final Limit limit;
    private final String reason;

    public LimitException(Limit limit, String reason) {
        super(reason);
        this.limit = limit;
        this.reason = reason;
    }

    public Limit limit() {
        return limit;
    }

    public String reason() {
        return reason;
    }
}
