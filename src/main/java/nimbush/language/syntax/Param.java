package nimbush.language.syntax;

/**
 * One parameter of a function.
 *
 * @param shown how it is written where the function's use is shown: a letter, a word or a sample in quotes
 */
public record Param(String shown, Type type, Use use) {
    /** What an argument is, which decides how its text is read. */
    public enum Type {
        GAME,
        NUMBER,
        /** A natural number that measures a board or a heap, and so stays one inside nimbers(…). */
        SIZE,
        /** A size that may be infinite. Its sums are those of ordinals. */
        HEAP,
        /** Text in quotes. */
        TEXT,
        /** Text in quotes, or a set. */
        TEXT_OR_SET,
        /** A polynomial, in which x is the unknown. */
        POLYNOMIAL,
        /** An expression in the ordinary arithmetic of ordinals. */
        IN_ORDINALS,
        /** An expression whose natural numbers are nimbers. */
        IN_NIMBERS,
        /** An expression whose variables the further arguments give ranges to. */
        TABULATED
    }

    public enum Use {
        REQUIRED,
        OPTIONAL,
        /** Any number of further arguments. It comes last. */
        REPEATED
    }

    public static Param of(String shown, Type type) {
        return new Param(shown, type, Use.REQUIRED);
    }

    public static Param game(String shown) {
        return of(shown, Type.GAME);
    }

    public static Param number(String shown) {
        return of(shown, Type.NUMBER);
    }

    public static Param size(String shown) {
        return of(shown, Type.SIZE);
    }

    public static Param text(String sample) {
        return of('"' + sample + '"', Type.TEXT);
    }

    public static Param more(Type type) {
        return new Param("…", type, Use.REPEATED);
    }

    public Param optional() {
        return new Param(shown, type, Use.OPTIONAL);
    }
}
