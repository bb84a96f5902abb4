package nimbush.ui;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * A typed key of the {@link State}: its name on the wire, how its text is parsed, and its default. A name that starts
 * with an underscore, such as a camera's, lives only as long as the element. The others are attributes, and travel in
 * links. A link may hold anything, so parsing never throws.
 */
public final class Key<T> {
    private final String name;
    final Function<String, T> parser;
    final T absent;

    private Key(String name, Function<String, T> parser, T absent) {
        this.name = name;
        this.parser = parser;
        this.absent = absent;
    }

    /** The default is what the parser makes of the empty text. */
    public static <T> Key<T> of(String name, Function<String, T> parser) {
        return new Key<>(name, parser, parser.apply(""));
    }

    public static Key<String> text(String name) {
        return of(name, Function.identity());
    }

    /** True by being there, whatever it holds. */
    public static Key<Boolean> flag(String name) {
        return new Key<>(name, text -> true, false);
    }

    public static Key<Optional<Integer>> number(String name) {
        return of(name, Words::integer);
    }

    public static Key<List<String>> words(String name) {
        return of(name, Words::of);
    }

    public static Key<Arguments> arguments(String name) {
        return of(name, Arguments::new);
    }

    /** The first constant is the default. */
    public static <E extends Enum<E>> Key<E> choice(String name, E[] constants) {
        return of(name, text -> {
            for (E constant : constants) {
                if (Words.write(constant).equals(text)) {
                    return constant;
                }
            }
            return constants[0];
        });
    }

    public String name() {
        return name;
    }

    /** Says that the key is removed when this lifetime ends. */
    public Key<T> during(Lifetime lifetime) {
        lifetime.keys.add(this);
        return this;
    }

    /** One of the family of keys whose names begin with this one's. */
    public Key<T> at(String suffix) {
        return new Key<>(name + suffix, parser, absent);
    }

    /** The action that sets it. */
    public Action to(T value) {
        return toText(Words.write(value));
    }

    public Action to(int value) {
        return toText(Integer.toString(value));
    }

    public Action toText(String text) {
        return Input.SET.with(name + " " + text);
    }

    /** The action that returns it to its default. */
    public Action reset() {
        return Input.SET.with(name);
    }
}
