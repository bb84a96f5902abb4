package nimbush.draw.tree;

import java.util.List;
import nimbush.draw.Mark;
import nimbush.draw.Size;
import nimbush.draw.Spot;
import nimbush.draw.game.NodeLabel;

/** Keeps labels whole. Part of a name passes for another number, as 5/2 does for −5/2. */
final class LabelPlacer {
    private static final int PILL_TYPE = 16;
    private static final int PILL_PADDING = 16;

    private LabelPlacer() {}

    /** Unlike a label's own estimate, this allows for wide signs such as ω and −. */
    static double width(String text, int type) {
        return text.length() < 2 ? 0.6 * type : (NodeLabel.width(text) - PILL_PADDING) * type / PILL_TYPE;
    }

    /** Neighbours differ at their ends, so it is the start of a long name that goes. */
    static String fitted(String name, int type, double room) {
        String text = name;
        for (int start = Math.max(1, name.length() - 60); start < name.length() && width(text, type) > room; start++) {
            text = "…" + name.substring(start);
        }
        return text;
    }

    /** The marks of a label that is centred on this spot, or none if the figure's edge or its margin would cut it. */
    static List<Mark> ifWhole(List<Mark> marks, Spot origin, double margin, Size size) {
        for (Mark mark : marks) {
            if (mark instanceof Mark.Label label) {
                Spot at = origin.plus(label.spot());
                double half = label.anchor() == Mark.Anchor.MIDDLE ? width(label.text(), label.size()) / 2 : 0;
                double rise = label.size() * 0.6;
                if (at.x() - half < margin
                        || at.x() + half > size.width()
                        || at.y() < rise
                        || at.y() + rise > size.height()) {
                    return List.of();
                }
            }
        }
        return marks;
    }
}
