package nimbush.draw.tree;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import nimbush.draw.game.NodeLabel;
import nimbush.draw.tree.LongPath.Fork;
import nimbush.draw.tree.LongPath.Leg;
import nimbush.draw.tree.LongPath.Name;

/** Which numbers of a descent there is room for, and how far across each stands. Further right is always greater. */
final class LongPathLayout {
    private static final int TYPE = 16;
    private static final int LEAST_STEP = 5;
    private static final int SEED = 7;

    /** How a child that the path does not take is shown. */
    private enum Siblings {
        NAMED,
        DOTS,
        NONE
    }

    /** @param fame 0 for a number that must be shown, −1 for a child that is not taken, or else a fellow's place from 1 */
    private record Entry(Name name, int row, int fame) {}

    private final double left;
    private final double right;
    private final List<Entry> entries = new ArrayList<>();
    private final List<Integer> ranks = new ArrayList<>();
    private final IdentityHashMap<Name, Double> places = new IdentityHashMap<>();
    private Siblings siblings = Siblings.NAMED;

    LongPathLayout(LongPath descent, double left, double right) {
        this.left = left;
        this.right = right;
        int row = 0;
        int mostFellows = 0;
        for (Leg leg : descent.legs()) {
            entries.add(new Entry(leg.start().number(), row, 0));
            List<Name> fellows = leg.start().fellows();
            for (int i = 0; i < fellows.size(); i++) {
                entries.add(new Entry(fellows.get(i), row, i + 1));
            }
            mostFellows = Math.max(mostFellows, fellows.size());
            row++;
            for (Fork fork : leg.forks()) {
                entries.add(new Entry(fork.left(), row, fork.taken() > 0 ? -1 : 0));
                entries.add(new Entry(fork.right(), row++, fork.taken() < 0 ? -1 : 0));
            }
        }
        entries.sort((a, b) -> a.name.place().compare(b.name.place()));
        for (int i = 0; i < entries.size(); i++) {
            boolean tied = i > 0
                    && entries.get(i)
                            .name
                            .place()
                            .isEqualTo(entries.get(i - 1).name.place());
            ranks.add(tied ? ranks.get(i - 1) : i);
        }
        arrange(mostFellows);
    }

    /** The fellows are the first to go, and then the names of the children that are not taken. */
    private void arrange(int mostFellows) {
        for (Siblings shown : Siblings.values()) {
            siblings = shown;
            for (int fellows = mostFellows; fellows >= 0; fellows--) {
                if (place(fellows, false)) {
                    return;
                }
            }
        }
        place(0, true);
    }

    private boolean place(int fellows, boolean squeezed) {
        List<Name> shown = new ArrayList<>();
        List<OrderedLayout.Box> boxes = new ArrayList<>();
        for (int i = 0; i < entries.size(); i++) {
            Entry entry = entries.get(i);
            if (entry.fame < 0 ? siblings != Siblings.NONE : entry.fame <= fellows) {
                boolean named = entry.fame >= 0 || namesSiblings();
                shown.add(entry.name);
                boxes.add(new OrderedLayout.Box(
                        ranks.get(i), entry.row, named ? NodeLabel.width(text(entry.name)) : SEED));
            }
        }
        OrderedLayout layout = new OrderedLayout(boxes, left, right);
        Optional<double[]> across =
                squeezed ? layout.spread(0).or(() -> Optional.of(layout.places(0))) : layout.spread(LEAST_STEP);
        across.ifPresent(middles -> {
            for (int i = 0; i < middles.length; i++) {
                places.put(shown.get(i), middles[i]);
            }
        });
        return across.isPresent();
    }

    boolean shows(Name name) {
        return places.containsKey(name);
    }

    boolean namesSiblings() {
        return siblings == Siblings.NAMED;
    }

    double x(Name name) {
        return Objects.requireNonNull(places.get(name));
    }

    /** Two names side by side leave some room for the steps between ranks. */
    String text(Name name) {
        return LabelPlacer.fitted(name.text(), TYPE, Math.min(200, (right - left) * 0.42) - TYPE);
    }
}
