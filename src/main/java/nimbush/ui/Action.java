package nimbush.ui;

/** A {@link Command} with its arguments. On the wire it is a verb, a space and the rest, as in {@code "pan 12 -3 400"}. */
public record Action(String verb, String rest) {
    public static Action read(String text) {
        int space = text.indexOf(' ');
        return space < 0 ? new Action(text, "") : new Action(text.substring(0, space), text.substring(space + 1));
    }

    public String text() {
        return rest.isEmpty() ? verb : verb + " " + rest;
    }

    /** Whether it is any of these commands, or the press of a shortcut for one. */
    public boolean is(Command... commands) {
        return among(commands) != null;
    }

    /** The one of these commands that it is, to switch on. */
    public <C extends Command> @Nullable C among(C[] commands) {
        for (C command : commands) {
            if (verb.equals(command.verb())
                    || (verb.equals(Protocol.KEY) && Words.of(command.shortcuts()).contains(rest))) {
                return command;
            }
        }
        return null;
    }

    /** Whether its first argument is the name of this key. */
    public boolean names(Key<?> key) {
        return firstWord().equals(key.name());
    }

    public boolean sets(Key<?> key) {
        return is(Input.SET) && names(key);
    }

    public String firstWord() {
        return read(rest).verb;
    }

    /** All that follows the first argument, such as the value for a key. */
    public String value() {
        return read(rest).rest;
    }

    /** The integer that is this argument, or 0. */
    public int number(int index) {
        return new Arguments(rest).number(index);
    }

    /** The place that this argument and the next give. */
    public Spot spot(int index) {
        return new Arguments(rest).spot(index);
    }
}
