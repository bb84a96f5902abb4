package nimbush.rules;

/** Left, who is blue and likes large values, and Right, who is red and likes small ones. */
public enum Player {
    LEFT,
    RIGHT;

    public Player opponent() {
        return this == LEFT ? RIGHT : LEFT;
    }

    /** 1 for Left and −1 for Right: the sign of the values that the player likes. */
    public int sign() {
        return this == LEFT ? 1 : -1;
    }
}
