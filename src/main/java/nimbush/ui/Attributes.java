package nimbush.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nimbush.canonical.Census;
import nimbush.games.heap.GrundyValues;
import nimbush.number.surreal.Surreal;

/** What each element's attributes may hold. A view draws what it can of any state, and this says what it passed over. */
public final class Attributes {
    public static final int LAST_DAY_OF_TREE = 100_000;
    public static final int MOST_TERMS = Surreal.MAX_TERMS - 1;
    public static final int MOST_ROUNDS = 16;

    private static final int LONGEST_QUOTED = 30;

    /** From a value that is not blank to what is wrong with it, as the end of a sentence. */
    private interface Check {
        Optional<String> fault(String value);
    }

    private record Attribute(String name, Check check) {}

    private Attributes() {}

    /** A sentence on each attribute that does not have the effect that its writer will expect. */
    public static List<String> faults(String widget, State state) {
        List<String> faults = new ArrayList<>();
        for (Attribute attribute : of(widget)) {
            String value = state.get(attribute.name);
            if (!value.isBlank()) {
                attribute
                        .check
                        .fault(value)
                        .ifPresent(fault ->
                                faults.add("The attribute " + attribute.name + " is " + quoted(value) + ", " + fault));
            }
        }
        return faults;
    }

    public static boolean exists(String widget, String name) {
        return of(widget).stream().anyMatch(attribute -> attribute.name.equals(name));
    }

    public static String quoted(String value) {
        return "“" + (value.length() > LONGEST_QUOTED ? value.substring(0, LONGEST_QUOTED) + "…" : value) + "”";
    }

    /** Each default has a word too. The views themselves refuse a bad expression, exercise or move. */
    private static List<Attribute> of(String widget) {
        Attribute side = oneOf("side", "left right both");
        Attribute terms = number("terms", 1, MOST_TERMS);
        List<Attribute> all = new ArrayList<>(
                switch (widget) {
                    case "tree" ->
                        List.of(oneOf("view", "tree line finite"), number("day", 0, LAST_DAY_OF_TREE), terms);
                    case "nimbers" ->
                        List.of(oneOf("view", "table map plot mex working"), number("size", 1, GrundyValues.MAX_HEAP));
                    case "calculator" ->
                        List.of(
                                oneOf(
                                        "view",
                                        "working tree canonical thermograph line days series form stalk ordinals"),
                                number("day", 0, Census.LAST_DAY),
                                step(),
                                terms,
                                number("rounds", 0, MOST_ROUNDS),
                                number("line", 1, Integer.MAX_VALUE),
                                any("tax"),
                                any("search"));
                    case "play" ->
                        List.of(
                                oneOf("view", "play edit"),
                                side,
                                any("moves"),
                                oneOf("level", "perfect easy"),
                                someOf("show", "values moves"));
                    case "hackenbush" ->
                        List.of(
                                oneOf("view", "draw why play text"),
                                someOf("mark", "left right both"),
                                step(),
                                side,
                                any("moves"));
                    default -> List.of(oneOf("view", "value equation input winner"));
                });
        all.addAll(List.of(
                any("expr"),
                any("exercise"),
                oneOf("theme", "light dark auto"),
                oneOf("first", "left right"),
                flag("readonly"),
                hide(widget.equals("hackenbush") ? "answer branches" : "answer")));
        if (!widget.equals("value")) {
            all.add(flag("compact"));
        }
        return all;
    }

    private static Attribute any(String name) {
        return new Attribute(name, value -> Optional.empty());
    }

    private static Optional<String> unless(boolean sound, String fault) {
        return sound ? Optional.empty() : Optional.of(fault);
    }

    private static String listed(String words) {
        return words.replace(" ", ", ");
    }

    private static Attribute oneOf(String name, String words) {
        return new Attribute(
                name,
                value -> unless(
                        Words.of(words).contains(value), "which is ignored. It takes one of: " + listed(words) + "."));
    }

    private static Attribute someOf(String name, String words) {
        return new Attribute(
                name,
                value -> unless(
                        Words.of(words).containsAll(Words.of(value)),
                        "but only these words count, with spaces between: " + listed(words) + "."));
    }

    private static Attribute hide(String words) {
        return new Attribute(
                "hide",
                value -> unless(
                        Words.of(words).containsAll(Words.of(value)) || value.equals("true") || value.equals("hide"),
                        "but it takes only: " + listed(words) + ". To hide nothing, leave it out."));
    }

    /** As in HTML, it counts by being there. */
    private static Attribute flag(String name) {
        return new Attribute(
                name,
                value -> unless(
                        List.of(name, "true", "yes", "on", "1").contains(value),
                        "but it counts whatever it holds. To turn it off, leave it out."));
    }

    /** How many steps there are depends on the expression, and a step past the end is the end. */
    private static Attribute step() {
        return new Attribute(
                "step",
                value -> unless(Words.integer(value).isPresent(), "which is ignored. It takes a whole number."));
    }

    private static Attribute number(String name, int least, int most) {
        String range = " It takes a whole number from " + least + " to " + Words.grouped(Integer.toString(most)) + ".";
        return new Attribute(name, value -> {
            Optional<Integer> number = Words.integer(value);
            return number.isEmpty()
                    ? Optional.of("which is ignored." + range)
                    : unless(number.get() >= least && number.get() <= most, "so the nearest is used." + range);
        });
    }
}
