package nimbush.draw.tree;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import nimbush.base.Budget;
import nimbush.draw.Size;
import nimbush.number.Dyadic;
import nimbush.number.Rational;
import nimbush.number.surreal.Surreal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Relatives and cameras, against a tree that is grown day by day from the definition. */
class CameraTest {
    private static final int DAYS = 9;

    private final List<List<Dyadic>> born = new ArrayList<>(List.of(List.of(Dyadic.ZERO)));
    private final Map<Dyadic, Dyadic> parents = new HashMap<>();

    CameraTest() {
        List<Dyadic> all = new ArrayList<>(born.get(0));
        for (int day = 1; day <= DAYS; day++) {
            List<Dyadic> today = new ArrayList<>(List.of(all.get(0).subtract(Dyadic.ONE)));
            for (int i = 1; i < all.size(); i++) {
                today.add(all.get(i - 1).add(all.get(i)).halve(1));
            }
            today.add(all.get(all.size() - 1).add(Dyadic.ONE));
            for (int i = 0; i < today.size(); i++) {
                parents.put(today.get(i), born.get(day - 1).get(i / 2));
            }
            born.add(today);
            all.addAll(today);
            Collections.sort(all);
        }
    }

    @Test
    void kinAreThoseOfTheGrownTree() {
        for (int day = 0; day < DAYS; day++) {
            List<Dyadic> row = born.get(day);
            for (int i = 0; i < row.size(); i++) {
                Dyadic x = row.get(i);
                assertEquals(Optional.ofNullable(parents.get(x)), Relatives.parent(x));
                assertEquals(
                        born.get(day + 1).subList(2 * i, 2 * i + 2),
                        List.of(Relatives.child(x, -1), Relatives.child(x, 1)));
                assertEquals(i > 0 ? Optional.of(row.get(i - 1)) : Optional.empty(), Relatives.neighbour(x, -1));
                assertEquals(
                        i + 1 < row.size() ? Optional.of(row.get(i + 1)) : Optional.empty(), Relatives.neighbour(x, 1));
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"868, 470, tree", "340, 340, tree", "868, 470, line", "340, 340, line"})
    void aMovedCameraShowsTheTreeInOrderWithOnePathLit(int width, int height, String kind) {
        Size size = new Size(width, height);
        Random random = new Random(width);
        Camera camera = kind.equals("tree") ? TreeCamera.ROOT : LineCamera.HOME;
        for (int move = 0; move < 60; move++) {
            Dyadic chosen = born.get(DAYS).get(random.nextInt(1 << DAYS));
            Optional<PathTarget> goal = Optional.of(PathTarget.of(Surreal.of(new Budget(), Rational.of(chosen))));
            camera = switch (move % 3) {
                case 0 -> camera.showing(chosen, size);
                case 1 -> camera.pan(random.nextInt(600) - 300, random.nextInt(300) - 100, width / 2.0, size);
                default -> camera.zoom(random.nextDouble() * 4 - 3, random.nextInt(width), size);
            };
            TreeChart chart = camera.chart(size, goal);
            assertTrue(move % 3 != 0 || chart.find(chosen).isPresent(), chosen + " is in view");
            check(chart, chosen);
        }
    }

    private void check(TreeChart chart, Dyadic chosen) {
        Set<Dyadic> path = new HashSet<>();
        for (Dyadic x = chosen; x != null; x = parents.get(x)) {
            path.add(x);
        }
        List<TreeChart.Node> nodes = new ArrayList<>(chart.nodes());
        nodes.sort(Comparator.comparing(TreeChart.Node::value));
        for (int i = 0; i < nodes.size(); i++) {
            TreeChart.Node node = nodes.get(i);
            int day = node.row().day().intValue();
            assertTrue(i == 0 || nodes.get(i - 1).x() < node.x(), "greater numbers stand further right");
            assertEquals(path.contains(node.value()), node.lit(), node.value().toString());
            if (day <= DAYS) {
                assertTrue(born.get(day).contains(node.value()));
                assertTrue(node.parent() == null || node.parent().value().equals(parents.get(node.value())));
            }
        }
    }
}
