package nimbush.calc.internal;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import nimbush.math.Rational;
import nimbush.notation.syntax.Constant;
import nimbush.notation.syntax.Operator;
import nimbush.notation.syntax.Span;
import nimbush.notation.syntax.Syntax;
import nimbush.notation.syntax.Walk;

/** A term as it is written, whose integers may be counters: the 3 of x − 1/3, or of ↑³. */
final class Template {
    private static final int MOST_NODES = 100;

    final Syntax model;

    /** Its nodes, each before its parts. */
    private final List<Syntax> nodes;

    private final List<Syntax.Numeral> integers = new ArrayList<>();

    private Template(Syntax model, List<Syntax> nodes) {
        this.model = model;
        this.nodes = nodes;
        for (Syntax node : nodes) {
            if (isInteger(node)) {
                integers.add((Syntax.Numeral) node);
            }
        }
    }

    /** Nothing for a term that is vast, or is only a numeral with a sign or a star: its value says as much. */
    static Optional<Template> of(Syntax model) {
        return flatten(model)
                .filter(nodes -> !nodes.stream()
                        .allMatch(node -> node instanceof Syntax.Numeral
                                || node instanceof Syntax.Negative
                                || node instanceof Syntax.Star))
                .map(nodes -> new Template(model, nodes));
    }

    private static Optional<List<Syntax>> flatten(Syntax tree) {
        List<Syntax> nodes = new ArrayList<>(List.of(tree));
        for (int i = 0; i < nodes.size(); i++) {
            List<Syntax> parts = nodes.get(i).parts();
            if (nodes.size() + parts.size() > MOST_NODES || nodes.get(i) instanceof Syntax.Ellipsis) {
                return Optional.empty();
            }
            nodes.addAll(parts);
        }
        return Optional.of(nodes);
    }

    private static boolean isInteger(Syntax node) {
        return node instanceof Syntax.Numeral numeral && numeral.value().isInteger();
    }

    /** Its own integers. */
    List<Rational> integers() {
        return integers.stream().map(Syntax.Numeral::value).toList();
    }

    /**
     * The integers of a term that differs from the model in nothing else.
     *
     * @param named the value of a part that stands for one, as n − 1 does once n is defined
     */
    Optional<List<Rational>> match(Syntax term, Function<Template, Optional<Rational>> named) {
        List<Rational> found = new ArrayList<>();
        List<Syntax> others = new ArrayList<>(List.of(term));
        for (int i = 0; i < nodes.size(); i++) {
            Syntax node = nodes.get(i);
            Syntax other = others.get(i);
            if (isInteger(node)) {
                Optional<Rational> integer = other instanceof Syntax.Numeral numeral
                        ? Optional.of(numeral.value())
                        : of(other).filter(Template::holdsName).flatMap(named);
                if (integer.filter(Rational::isInteger).isEmpty()) {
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

    private boolean holdsName() {
        return nodes.stream().anyMatch(node -> node instanceof Syntax.Name name && name.defined());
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
        }
        return node instanceof Syntax.Text text ? text.text() : "";
    }

    /** Whether this integer stands over another, as the 3 of 3/4. */
    boolean isNumerator(int index) {
        Span place = integers.get(index).span();
        return nodes.stream()
                .anyMatch(node -> node instanceof Syntax.Chain chain
                        && chain.operators().get(0) == Operator.DIVIDED
                        && chain.parts().get(0).span().equals(place)
                        && isInteger(chain.parts().get(1)));
    }

    /** A walk over the model that puts these things in place of the integers with these indices. */
    <T> Walk<T> walk(Map<Integer, T> counters, BiFunction<Syntax, List<T>, T> rule) {
        IdentityHashMap<Syntax, T> byNode = new IdentityHashMap<>();
        counters.forEach((index, thing) -> byNode.put(integers.get(index), thing));
        return new Walk<>(
                model, (node, parts) -> Optional.ofNullable(byNode.get(node)).orElseGet(() -> rule.apply(node, parts)));
    }
}
