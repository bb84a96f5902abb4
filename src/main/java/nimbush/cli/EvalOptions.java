package nimbush.cli;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** The arguments of {@code nimbush eval}. */
record EvalOptions(List<Input> inputs, Format format, int millis, boolean help) {
    /** @param isFile whether it is known to name a file. If not, it may be either that or an expression. */
    record Input(String text, boolean isFile) {}

    private static final int DEFAULT_MILLIS = 10_000;

    static EvalOptions read(List<String> arguments) throws UsageException {
        List<Input> inputs = new ArrayList<>();
        Format format = Format.TEXT;
        int millis = DEFAULT_MILLIS;
        boolean help = false;
        Deque<String> rest = new ArrayDeque<>(arguments);
        while (!rest.isEmpty()) {
            String argument = rest.removeFirst();
            int sign = isOption(argument) ? argument.indexOf('=') : -1;
            if (sign > 0) {
                rest.addFirst(argument.substring(sign + 1));
            }
            String name = sign > 0 ? argument.substring(0, sign) : argument;
            switch (name) {
                case "--help", "-h" -> help = true;
                case "--format" -> format = Format.named(value(name, rest));
                case "--time-limit" -> millis = millis(value(name, rest));
                case "--file" -> inputs.add(new Input(value(name, rest), true));
                case "--" -> {
                    rest.forEach(expression -> inputs.add(new Input(expression, false)));
                    rest.clear();
                }
                default -> {
                    if (isOption(argument)) {
                        throw new UsageException("there is no option " + name + ".");
                    }
                    inputs.add(new Input(argument, argument.equals(Terminal.STANDARD_INPUT)));
                }
            }
        }
        return new EvalOptions(
                inputs.isEmpty() ? List.of(new Input(Terminal.STANDARD_INPUT, true)) : inputs, format, millis, help);
    }

    /** One dash begins a negative number. */
    private static boolean isOption(String argument) {
        return argument.startsWith("--") && argument.length() > 2 && Character.isLetter(argument.charAt(2));
    }

    private static String value(String option, Deque<String> rest) throws UsageException {
        if (rest.isEmpty()) {
            throw new UsageException(option + " needs a value.");
        }
        return rest.removeFirst();
    }

    private static int millis(String time) throws UsageException {
        return TimeLimit.millis(time)
                .orElseThrow(() -> new UsageException(
                        "--time-limit takes a time such as 30, 2.5s or 500ms, not \"" + time + "\"."));
    }
}
