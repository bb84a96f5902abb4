package nimbush.rules;

/** A legal move. The position that it leaves may be made only when it is asked for. */
public interface Move {
    /** Who makes it. */
    Player player();

    /**
     * Tells it from the player's other moves in that position. Links list moves by name, so a name has no spaces, and
     * must mean the same move in every later release.
     */
    String name();

    Position result();
}
