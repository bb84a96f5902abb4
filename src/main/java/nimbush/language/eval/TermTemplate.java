package nimbush.language.eval;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import nimbush.language.syntax.Constant;
import nimbush.language.syntax.Operator;
import nimbush.language.syntax.Span;
import nimbush.language.syntax.Syntax;
import nimbush.language.syntax.SyntaxWalk;
import nimbush.number.Rational;

/** A term as it is written, whose integers may be counters: the 3 of x − 1/3, or of ↑³. */
final class TermTemplate {
    private static final int MOST_NODES = 100;

    final Syntax model;

    /** Its nodes, each before its parts. */
    private final List<Syntax> nodes;

    /** Its integers, written out or by their names. */
    private final List<Syntax> places = new ArrayList<>();

    private final List<Rational> integers = new ArrayList<>();
    private final Function<TermTemplate, Optional<Rational>> evaluate;

    private TermTemplate(List<Syntax> nodes, Function<TermTemplate, Optional<Rational>> evaluate) {
        this.model = nodes.get(0);
        this.nodes = nodes;
        this.evaluate = evaluate;
    }

    /**
     * Nothing for a term that is vast, or is only a numeral or a name with a sign or a star: its value says as much.
     *
     * @param evaluate gives the value of a part, if that is a fraction
     */
    static Optional<TermTemplate> of(Syntax model, Function<TermTemplate, Optional<Rational>> evaluate) {
        List<Syntax> nodes = flatten(model).orElse(List.of());
        if (nodes.stream()
                .allMatch(node -> node instanceof Syntax.Numeral
                        || node instanceof Syntax.Name
                        || node instanceof Syntax.Negative
                        || node instanceof Syntax.Star)) {
            return Optional.empty();
        }
        TermTemplate template = new TermTemplate(nodes, evaluate);
        for (Syntax node : nodes) {
            if (node.parts().isEmpty()) {
                template.integer(node).ifPresent(integer -> {
                    template.places.add(node);
                    template.integers.add(integer);
                });
            }
        }
        return Optional.of(template);
    }

    private static Optional<List<Syntax>> flatten(Syntax tree) {
        List<Syntax> nodes = new ArrayList<>(List.of(tree));
        for (int i = 0; i < nodes.size(); i++) {
            List<Syntax> parts = nodes.get(i).parts();
            if (nodes.size() + parts.size() > MOST_NODES
                    || nodes.get(i) instanceof Syntax.Ellipsis
                    || nodes.get(i) instanceof Syntax.Comprehension) {
                return Optional.empty();
            }
            nodes.addAll(parts);
        }
        return Optional.of(nodes);
    }

    /** The integer that a part is, or that it stands for, as n − 1 does once n is defined. */
    private Optional<Rational> integer(Syntax part) {
        Optional<Rational> value = part instanceof Syntax.Numeral numeral
                ? Optional.of(numeral.value())
                : flatten(part)
                        .filter(all ->
                                all.stream().anyMatch(node -> node instanceof Syntax.Name name && name.defined()))
                        .flatMap(all -> evaluate.apply(new TermTemplate(all, evaluate)));
        return value.filter(Rational::isInteger);
    }

    /** Its own integers. */
    List<Rational> integers() {
        return integers;
    }

    /** The integers of a term that differs from the model in nothing else. */
    Optional<List<Rational>> match(Syntax term) {
        List<Rational> found = new ArrayList<>();
        List<Syntax> others = new ArrayList<>(List.of(term));
        for (int i = 0; i < nodes.size(); i++) {
            Syntax node = nodes.get(i);
            Syntax other = others.get(i);
            if (node.parts().isEmpty() && places.contains(node)) {
                Optional<Rational> integer = integer(other);
                if (integer.isEmpty()) {
                    return Optional.empty();
                }
                found.add(integer.get());
            } else if (node.getClass() == other.getClass()
                    && node.parts().size() == other.parts().size()
                    && detail(node).equals(detail(other))) {
                others.addAll(other.parts());
            } else {
                return Optional.empty();
            }
        }
        return Optional.of(found);
    }

    boolean holdsPower() {
        return nodes.stream()
                .anyMatch(node -> node instanceof Syntax.Chain chain && chain.level() == Operator.Level.POWER);
    }

    /** What tells two nodes of one kind apart, besides their parts. */
    private static Object detail(Syntax node) {
        if (node instanceof Syntax.Numeral numeral) {
            return numeral.value();
        } else if (node instanceof Syntax.Name name) {
            return name.defined()
                    ? name.key()
                    : Constant.named(name.key()).map(Constant::letter).orElse(name.key());
        } else if (node instanceof Syntax.Chain chain) {
            return chain.operators();
        } else if (node instanceof Syntax.Arrow arrow) {
            return List.of(arrow.sign(), arrow.meaning());
        } else if (node instanceof Syntax.Form form) {
            return form.left().size();
        } else if (node instanceof Syntax.NestedZeros zeros) {
            return zeros.player();
        } else if (node instanceof Syntax.Call call) {
            return call.function();
        } else if (node instanceof Syntax.Apply call) {
            return call.function().key();
        } else if (node instanceof Syntax.Phrase phrase) {
            return phrase.kind();
        }
        return node instanceof Syntax.Text text ? text.text() : "";
    }

    /** Whether this integer stands over another, as the 3 of 3/4. */
    boolean isNumerator(int index) {
        Span place = places.get(index).span();
        return nodes.stream()
                .anyMatch(node -> node instanceof Syntax.Chain chain
                        && chain.operators().get(0) == Operator.DIVIDED
                        && chain.parts().get(0).span().equals(place)
                        && chain.parts().get(1) instanceof Syntax.Numeral);
    }

    /** Which of its integers a leaf of the model is, or −1. */
    int indexOf(Syntax leaf) {
        return places.indexOf(leaf);
    }

    /** A walk over the model that puts these things in place of the integers with these indices. */
    <T> SyntaxWalk<T> walk(Map<Integer, T> counters, BiFunction<Syntax, List<T>, T> rule) {

        return new SyntaxWalk<>(model, (node, parts) -> {
            T counter = parts.isEmpty() ? counters.get(indexOf(node)) : null;
            return counter != null ? counter : rule.apply(node, parts);
        });
    }
}
