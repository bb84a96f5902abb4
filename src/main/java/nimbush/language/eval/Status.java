package nimbush.language.eval;

import java.util.Locale;

/** How much of the question was answered. */
public enum Status {
    EXACT,
    /** Only an interval or a winner is proved. The message gives it. */
    BOUNDED,
    /** Two series agree as far as was looked. */
    UNDECIDED,
    /** The question is too large, or time ran out. */
    LIMIT,
    ERROR;

    /** The name in lower case, as JavaScript sees it. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
