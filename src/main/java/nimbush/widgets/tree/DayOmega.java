package nimbush.widgets.tree;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import nimbush.base.Budget;
import nimbush.draw.tree.DayOmegaBand;
import nimbush.draw.tree.PathTarget;
import nimbush.draw.tree.Relatives;
import nimbush.draw.tree.TreeChart;
import nimbush.language.display.Display;
import nimbush.language.display.Formulas;
import nimbush.language.display.NumberDisplay;
import nimbush.number.Rational;
import nimbush.number.real.Real;
import nimbush.number.surreal.Surreal;
import nimbush.ui.Slice;
import nimbush.ui.number.NumberNames;

/** Well-known numbers of day ω, to stand beside a path that crosses that day or beneath the finite days. */
final class DayOmega {
    private static final int LONGEST_NAME = 16;
    private static final int MOST_NEAR = 12;

    private record Known(Surreal number, DayOmegaBand.Limit limit) {}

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

    private static DayOmegaBand.Limit limit(Surreal x, boolean lit) {
        Display name = NumberDisplay.of(x);
        return new DayOmegaBand.Limit(PathTarget.of(x), NumberNames.of(name), name.text(), lit);
    }

    List<Surreal> numbers() {
        return known.stream().map(Known::number).toList();
    }

    /** Far from day 0 the well-known ones are out of view, so each number in view lends two of its descendants. */
    DayOmegaBand under(TreeChart chart, Optional<Surreal> onPath) {
        List<DayOmegaBand.Limit> limits = new ArrayList<>();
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
                    Surreal step = omega.rational(Rational.of(Relatives.child(node.value(), 1)))
                            .subtract(x);
                    limits.add(limit(x.add(step.divide(omega.integer(3))), false));
                    limits.add(limit(x.add(omega.inverse()), false));
                });
        return new DayOmegaBand(chart, limits);
    }
}
