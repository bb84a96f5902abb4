package nimbush.rules;

import java.util.Optional;

/** Left cuts blue edges, Right cuts red ones, and either cuts green. */
public enum Colour {
    BLUE("blue", 1),
    RED("red", -1),
    GREEN("green", 0);

    private final String word;
    private final int sign;

    Colour(String word, int sign) {
        this.word = word;
        this.sign = sign;
    }

    /** The colour that a word in lower case names: its own name or its owner's, or the initial of either. */
    public static Optional<Colour> named(String word) {
        return switch (word) {
            case "b", "blue", "l", "left" -> Optional.of(BLUE);
            case "r", "red", "right" -> Optional.of(RED);
            case "g", "green" -> Optional.of(GREEN);
            default -> Optional.empty();
        };
    }

    public String word() {
        return word;
    }

    public char letter() {
        return word.charAt(0);
    }

    /** The {@link Player#sign} of its owner, or 0 for green. */
    public int sign() {
        return sign;
    }

    public boolean isCutBy(Player player) {
        return sign != -player.sign();
    }

    public Colour negate() {
        return this == GREEN ? GREEN : this == BLUE ? RED : BLUE;
    }

    /** The letter as a stalk has it. */
    public char capital() {
        return name().charAt(0);
    }
}
