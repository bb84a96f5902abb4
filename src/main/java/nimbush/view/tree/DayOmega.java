package nimbush.view.tree;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import nimbush.figure.tree.Chart;
import nimbush.figure.tree.Goal;
import nimbush.figure.tree.Horizon;
import nimbush.figure.tree.Kin;
import nimbush.math.Budget;
import nimbush.math.Rational;
import nimbush.math.real.Real;
import nimbush.notation.Display;
import nimbush.notation.Formulas;
import nimbush.notation.NumberDisplay;
import nimbush.surreal.Surreal;
import nimbush.view.Slice;
import nimbush.view.number.Names;

/** Well-known numbers of day ω, to stand beside a path that crosses that day or beneath the finite days. */
final class DayOmega {
    private static final int LONGEST_NAME = 16;
    private static final int MOST_NEAR = 12;

    private record Known(Surreal number, Horizon.Limit limit) {}

    /** The best known come first. */
    private final List<Known> known = new ArrayList<>();

    private DayOmega(Budget budget) {
        Surreal omega = Surreal.omega(budget);
        Surreal third = omega.integer(3).inverse();
        Surreal root = omega.integer(2).root(2);
        Surreal pi = Surreal.of(Real.pi(budget));
        Surreal nearlyOne = omega.integer(1).subtract(omega.inverse());
        Surreal tiny = omega.inverse();
        for (Surreal x :
                List.of(omega, omega.negate(), third, tiny, pi, root, nearlyOne, root.negate(), tiny.negate())) {
            known.add(new Known(x, limit(x, false)));
        }
    }

    static DayOmega of(Slice slice) {
        return slice.tables().get(DayOmega.class, tables -> new DayOmega(tables.budget()));
    }

    private static Horizon.Limit limit(Surreal x, boolean lit) {
        Display name = NumberDisplay.of(x);
        return new Horizon.Limit(Goal.of(x), Names.of(name), name.text(), lit);
    }

    List<Surreal> numbers() {
        return known.stream().map(Known::number).toList();
    }

    /** Far from day 0 the well-known ones are out of view, so each number in view lends two of its descendants. */
    Horizon under(Chart chart, Optional<Surreal> onPath) {
        List<Horizon.Limit> limits = new ArrayList<>();
        onPath.ifPresent(x -> limits.add(limit(x, true)));
        known.forEach(number -> limits.add(number.limit));
        Surreal omega = known.get(0).number;
        chart.nodes().stream()
                .filter(node -> chart.rows().get(0).day().signum() > 0
                        && chart.find(node.value()).isPresent())
                .filter(node ->
                        node.hasRoomForLabel() && Formulas.number(node.value()).size() < LONGEST_NAME - 4)
                .sorted(Comparator.comparing(node -> node.row().day()))
                .limit(MOST_NEAR)
                .forEach(node -> {
                    Surreal x = omega.rational(Rational.of(node.value()));
                    Surreal step = omega.rational(Rational.of(Kin.child(node.value(), 1)))
                            .subtract(x);
                    limits.add(limit(x.add(step.divide(omega.integer(3))), false));
                    limits.add(limit(x.add(omega.inverse()), false));
                });
        return new Horizon(chart, limits);
    }
}
