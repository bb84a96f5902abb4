package nimbush.widgets.exercise;

import java.util.Locale;
import java.util.Optional;

/** What an exercise asks for. */
enum ExerciseKind {
    VALUE,
    WINNER,
    MOVE,
    DRAW;

    /** With no word, it is the value. */
    static Optional<ExerciseKind> named(String word) {
        for (ExerciseKind demand : values()) {
            if (word.isBlank() || demand.name().equals(word.strip().toUpperCase(Locale.ROOT))) {
                return Optional.of(demand);
            }
        }
        return Optional.empty();
    }
}
