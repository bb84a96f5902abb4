package nimbush.ui;

/**
 * A typed verb. Each view has an enum of its own, whose constants are written in lower case with hyphens. One that is
 * {@link Action#among switched on} begins with {@code NONE}.
 */
public interface Command {
    default String verb() {
        return Words.write(this);
    }

    /** The keyboard's shortcuts for it, by their DOM names, with spaces between. */
    default String shortcuts() {
        return "";
    }

    default Action action() {
        return with("");
    }

    default Action with(Object argument) {
        return new Action(verb(), Words.write(argument));
    }

    /** With the key and the value of an action from {@link Key#to}. */
    default Action withSetting(Action setting) {
        return with(setting.rest());
    }
}
