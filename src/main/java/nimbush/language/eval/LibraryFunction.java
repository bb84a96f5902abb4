package nimbush.language.eval;

import java.util.List;
import java.util.Optional;
import nimbush.language.syntax.Param;
import nimbush.language.syntax.Signature;

/** One entry of the {@link Library}: a function's name, its typed parameters, its help and what it does. */
public final class LibraryFunction implements Signature {
    /** What a function does. The parser has counted the arguments. If the budget interrupts it, it is run again from its start. */
    public interface Body {
        Datum apply(Call call);
    }

    /** What a function's result is, where that changes how an answer is given. */
    public enum Gives {
        VALUE,
        /** It is written as an ordinal, and not as a surreal. */
        ORDINAL,
        /** If time runs out, what is proved about its argument is an answer of a kind. */
        OUTCOME
    }

    /** An entry that still lacks its body. */
    public static final class Builder {
        private final String name;
        private final List<Param> params;
        private String help = "";
        private List<String> mistakenNames = List.of();
        private Gives gives = Gives.VALUE;
        private Optional<Convention> convention = Optional.empty();

        private Builder(String name, List<Param> params) {
            this.name = name;
            this.params = params;
        }

        /** A sentence, for completion, search and the working. */
        public Builder help(String sentence) {
            help = sentence;
            return this;
        }

        /** Other names that people try, for which this one is suggested. */
        public Builder mistakenAs(String... names) {
            mistakenNames = List.of(names);
            return this;
        }

        public Builder gives(Gives kind) {
            gives = kind;
            return this;
        }

        public Builder convention(Convention assumed) {
            convention = Optional.of(assumed);
            return this;
        }

        public LibraryFunction body(Body body) {
            return new LibraryFunction(this, body, Optional.empty());
        }

        /** Is read as the other function, with this one's name in quotes before its arguments. */
        public LibraryFunction shortFor(LibraryFunction other) {
            return new LibraryFunction(this, other.body, Optional.of(other));
        }
    }

    final Body body;
    final List<String> mistakenNames;
    final Gives gives;
    final Optional<Convention> convention;

    private final String name;
    private final List<Param> params;
    private final String help;
    private final Optional<Signature> longForm;

    private LibraryFunction(Builder entry, Body body, Optional<Signature> longForm) {
        this.name = entry.name;
        this.params = entry.params;
        this.help = entry.help;
        this.mistakenNames = entry.mistakenNames;
        this.gives = entry.gives;
        this.convention = entry.convention;
        this.body = body;
        this.longForm = longForm;
    }

    public static Builder named(String name, Param... params) {
        return new Builder(name, List.of(params));
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public List<Param> params() {
        return params;
    }

    @Override
    public Optional<Signature> longForm() {
        return longForm;
    }

    public String help() {
        return help;
    }
}
