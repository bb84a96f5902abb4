package nimbush.calc;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Short games straight from the definitions, sharing no code with the engine. Forms with the same options, in any order,
 * are one object.
 */
final class NaiveGames {
    static final class Node {
        final Set<Node> left;
        final Set<Node> right;

        private Node(Set<Node> left, Set<Node> right) {
            this.left = left;
            this.right = right;
        }
    }

    /** A reason why a form is not canonical, and an equal form without it. */
    record Flaw(String name, Node mended) {}

    private record Pair(Node g, Node h) {}

    private final Map<List<Set<Node>>, Node> forms = new HashMap<>();
    private final Map<Pair, Boolean> order = new HashMap<>();
    private final Map<Pair, Node> sums = new HashMap<>();
    private final Map<Node, Node> negatives = new HashMap<>();

    final Node zero = form(Set.of(), Set.of());

    Node form(Set<Node> left, Set<Node> right) {
        return forms.computeIfAbsent(List.of(left, right), sides -> new Node(left, right));
    }

    boolean isAtMost(Node g, Node h) {
        Pair pair = new Pair(g, h);
        if (!order.containsKey(pair)) {
            order.put(
                    pair,
                    g.left.stream().noneMatch(option -> isAtMost(h, option))
                            && h.right.stream().noneMatch(option -> isAtMost(option, g)));
        }
        return order.get(pair);
    }

    Node negate(Node g) {
        if (!negatives.containsKey(g)) {
            negatives.put(g, form(negate(g.right), negate(g.left)));
        }
        return negatives.get(g);
    }

    Set<Node> negate(Set<Node> options) {
        Set<Node> negated = new LinkedHashSet<>();
        options.forEach(option -> negated.add(negate(option)));
        return negated;
    }

    /** The canonical form of the sum. */
    Node add(Node g, Node h) {
        Pair pair = new Pair(g, h);
        if (!sums.containsKey(pair)) {
            sums.put(pair, simplify(form(moves(g.left, h, h.left, g), moves(g.right, h, h.right, g))));
        }
        return sums.get(pair);
    }

    private Set<Node> moves(Set<Node> inG, Node h, Set<Node> inH, Node g) {
        Set<Node> moves = new LinkedHashSet<>();
        inG.forEach(option -> moves.add(add(option, h)));
        inH.forEach(option -> moves.add(add(g, option)));
        return moves;
    }

    /** The canonical form of a game whose options are canonical. */
    Node simplify(Node g) {
        return flaw(g).map(flaw -> simplify(flaw.mended)).orElse(g);
    }

    /** A dominated or reversible option of either player. */
    Optional<Flaw> flaw(Node g) {
        return leftFlaw(g).or(() -> leftFlaw(negate(g)).map(flaw -> new Flaw(flaw.name, negate(flaw.mended))));
    }

    private Optional<Flaw> leftFlaw(Node g) {
        for (Node option : g.left) {
            Set<Node> others = new LinkedHashSet<>(g.left);
            others.remove(option);
            if (others.stream().anyMatch(other -> isAtMost(option, other))) {
                return Optional.of(new Flaw("a dominated option", form(others, g.right)));
            }
            for (Node reply : option.right) {
                if (isAtMost(reply, g)) {
                    others.addAll(reply.left);
                    return Optional.of(new Flaw("a reversible option", form(others, g.right)));
                }
            }
        }
        return Optional.empty();
    }

    /** The denominator is a power of two. */
    Node number(int numerator, int denominator) {
        if (numerator % 2 == 0 && denominator > 1) {
            return number(numerator / 2, denominator / 2);
        }
        return numerator == 0
                ? zero
                : form(
                        Set.of(number(numerator - 1, denominator)),
                        denominator == 1 ? Set.of() : Set.of(number(numerator + 1, denominator)));
    }

    Node nimber(int n) {
        Set<Node> smaller = new LinkedHashSet<>();
        for (int i = 0; i < n; i++) {
            smaller.add(form(Set.copyOf(smaller), Set.copyOf(smaller)));
        }
        return form(smaller, smaller);
    }

    /** Up-nth, which is {0 | ∗ − ↑ − ↑² − … − ↑ⁿ⁻¹}. */
    Node up(int n) {
        return simplify(form(Set.of(zero), Set.of(add(nimber(1), negate(upsThrough(n - 1))))));
    }

    /** ↑ + ↑² + … + ↑ⁿ. */
    Node upsThrough(int n) {
        return n == 0 ? zero : add(upsThrough(n - 1), up(n));
    }

    Node times(int n, Node g) {
        return n == 0 ? zero : add(times(n - 1, g), g);
    }

    Node tiny(Node g) {
        return simplify(form(Set.of(zero), Set.of(simplify(form(Set.of(zero), Set.of(negate(g)))))));
    }
}
