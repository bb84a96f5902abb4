package nimbush.draw.tree;

import java.util.List;
import java.util.Optional;

/**
 * Places boxes across a figure so that a higher rank is always further right, whatever its row, and no two boxes of a
 * row touch. These are difference constraints: one pass finds the leftmost solution and one the rightmost, and their
 * mean is a solution too.
 *
 * @param boxes in order of rank. Two of one rank must be in different rows, and get the same place.
 */
record OrderedLayout(List<Box> boxes, double left, double right) {
    private static final int SPACE = 6;
    private static final int WIDEST_STEP = 72;
    private static final int HALVINGS = 10;

    record Box(int rank, int row, double width) {}

    /** The middle of each box, with the ranks as far apart as there is room for, unless that is less than this step. */
    Optional<double[]> spread(double leastStep) {
        if (!fits(leastStep)) {
            return Optional.empty();
        }
        double step = leastStep;
        double tooWide = WIDEST_STEP;
        for (int i = 0; i < HALVINGS; i++) {
            double middle = (step + tooWide) / 2;
            if (fits(middle)) {
                step = middle;
            } else {
                tooWide = middle;
            }
        }
        return Optional.of(places(step));
    }

    double[] places(double step) {
        double[] fromLeft = packed(step, false);
        double[] fromRight = packed(step, true);
        double[] places = new double[boxes.size()];
        for (int i = 0; i < places.length; i++) {
            places[i] = (left + fromLeft[i] + right - fromRight[i]) / 2;
        }
        return places;
    }

    private boolean fits(double step) {
        double[] fromLeft = packed(step, false);
        for (int i = 0; i < fromLeft.length; i++) {
            if (fromLeft[i] + boxes.get(i).width / 2 > right - left) {
                return false;
            }
        }
        return true;
    }

    /** The least distance of each middle from one side. */
    private double[] packed(double step, boolean fromRight) {
        int count = boxes.size();
        int way = fromRight ? -1 : 1;
        int first = fromRight ? count - 1 : 0;
        double[] distances = new double[count];
        for (int i = first; i >= 0 && i < count; i += way) {
            Box box = boxes.get(i);
            distances[i] = box.width / 2;
            for (int j = first; j != i; j += way) {
                Box other = boxes.get(j);
                double clearance = other.row == box.row ? (other.width + box.width) / 2 + SPACE : 0;
                distances[i] =
                        Math.max(distances[i], distances[j] + Math.max(clearance, other.rank == box.rank ? 0 : step));
            }
            if (i != first && boxes.get(i - way).rank == box.rank) {
                distances[i - way] = distances[i];
            }
        }
        return distances;
    }
}
