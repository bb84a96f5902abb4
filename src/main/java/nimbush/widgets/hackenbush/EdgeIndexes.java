package nimbush.widgets.hackenbush;

import java.util.ArrayList;
import java.util.List;

/** Lists of edges, by their indexes in a picture. */
final class EdgeIndexes {
    private EdgeIndexes() {}

    static List<Integer> upTo(int count) {
        List<Integer> indexes = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            indexes.add(i);
        }
        return indexes;
    }

    /** The indexes in a larger picture of these edges of a part, given those of all the part's edges. */
    static List<Integer> within(List<Integer> whole, List<Integer> edges) {
        return edges.stream().map(whole::get).toList();
    }

    /** The member after or before this one, going round; the first or last if it is not a member. */
    static int following(List<Integer> members, int member, int direction) {
        int place = members.indexOf(member);
        int next = place < 0 && direction < 0 ? -1 : place + direction;
        return members.get((next + members.size()) % members.size());
    }
}
