package nimbush.language.syntax;

import java.util.Optional;

/** The numbers that have names. */
public enum Constant {
    OMEGA("ω"),
    EPSILON("ε"),
    PI("π"),
    E("e");

    private final String letter;

    Constant(String letter) {
        this.letter = letter;
    }

    public static Optional<Constant> named(String key) {
        return switch (key) {
            case "w", "omega" -> Optional.of(OMEGA);
            case "epsilon" -> Optional.of(EPSILON);
            case "pi" -> Optional.of(PI);
            case "e" -> Optional.of(E);
            default -> Optional.empty();
        };
    }

    public String letter() {
        return letter;
    }
}
