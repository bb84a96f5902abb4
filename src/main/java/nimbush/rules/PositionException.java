package nimbush.rules;

/** The text of a position cannot be read. The reason is written for the reader, and the place is within that text. */
public final class PositionException extends RuntimeException {
    private final String reason;
    private final int offset;
    private final int length;

    public PositionException(String reason, int offset, int length) {
        super(reason);
        this.reason = reason;
        this.offset = offset;
        this.length = length;
    }

    public String reason() {
        return reason;
    }

    public int offset() {
        return offset;
    }

    public int length() {
        return length;
    }
}
