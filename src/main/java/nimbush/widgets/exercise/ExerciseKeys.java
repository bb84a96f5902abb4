package nimbush.widgets.exercise;

import java.util.Optional;
import nimbush.ui.Key;

/** The state keys of an exercise. */
final class ExerciseKeys {

    /** What the reader is typing or drawing. */
    static final Key<String> DRAFT = Key.text("_draft");

    /** What they have handed in. */
    static final Key<String> REPLY = Key.text("_reply");

    static final Key<Boolean> WORKING = Key.flag("_working");

    /** Counts the changes that the view has made to its board or its easel. */
    static final Key<Optional<Integer>> ATTEMPT = Key.number("_attempt");

    static final Key<Boolean> SWAPPED = Key.flag("_swapped");
    static final Key<String> FIRST_LINE = Key.text("_firstLine");
    static final Key<String> SECOND_LINE = Key.text("_secondLine");

    private ExerciseKeys() {}
}
