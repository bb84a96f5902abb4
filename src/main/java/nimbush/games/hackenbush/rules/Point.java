package nimbush.games.hackenbush.rules;

/** A place in a drawing, with y measured up from the ground, or the offset between two places. */
public record Point(int x, int y) {
    /** The greatest coordinate, of either sign, that a picture's text may hold. */
    public static final int MAX_COORDINATE = 1_000_000;
}
