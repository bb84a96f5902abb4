package nimbush.ui;

import nimbush.draw.Spot;
import nimbush.element.Protocol;

/** A {@link Command} with its arguments: on the wire a verb, a space and the rest, as in {@code "pan 12 -3 400"}. */
public record Action(String verb, String rest) {
    public static Action read(String text) {
        int space = text.indexOf(' ');
        return space < 0 ? new Action(text, "") : new Action(text.substring(0, space), text.substring(space + 1));
    }

    public String text() {
        return rest.isEmpty() ? verb : verb + " " + rest;
    }

    /** Whether it is this command, or the press of a shortcut for it. */
    public boolean is(Command command) {
        return verb.equals(command.verb())
                || (verb.equals(Protocol.KEY) && Words.of(command.shortcuts()).contains(rest));
    }

    public boolean isAny(Command... commands) {
        return is(among(commands));
    }

    /** The one of these commands that it is, to switch on. The first stands for any other. */
    public <C extends Command> C among(C[] commands) {
        for (C command : commands) {
            if (is(command)) {
                return command;
            }
        }
        return commands[0];
    }

    public Input input() {
        return among(Input.values());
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
