package nimbush.base;

/** What work is charged to where it needs only time: a {@link Budget}, or nothing if it must not be interrupted. */
public interface Meter {
    Meter FREE = steps -> {};

    /** Charges steps, each of a tenth of a microsecond to a few. It may throw {@link LimitException}. */
    void spend(int steps);
}
