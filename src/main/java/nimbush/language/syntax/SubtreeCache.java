package nimbush.language.syntax;

import java.util.List;
import java.util.function.Supplier;
import nimbush.base.SmallCache;

/**
 * Shares what a {@link SyntaxWalk} makes of small stars, arrows and forms that are written again and again. A text can hold a
 * million of them only by repeating a few, and a result for each would fill the memory.
 *
 * @param <T> a result, which depends only on the kind of node and on the results of its parts
 */
public final class SubtreeCache<T> {
    private static final int MOST_KEPT = 1000;
    private static final int MOST_PARTS = 4;
    private static final List<Syntax.Arrow.Meaning> MEANINGS = List.of(Syntax.Arrow.Meaning.values());

    /** The detail tells nodes of one kind apart: where a form has its bar, or what an arrow means. */
    private record Key<T>(Class<?> kind, int detail, List<T> parts) {}

    private final SmallCache<Key<T>, T> known = new SmallCache<>(MOST_KEPT);

    public T of(Syntax node, List<T> parts, Supplier<T> make) {
        int detail = parts.size() <= MOST_PARTS ? detail(node) : -1;
        return detail < 0 ? make.get() : known.get(new Key<>(node.getClass(), detail, parts), key -> make.get());
    }

    /** −1 for a node that is not shared. */
    private static int detail(Syntax node) {
        if (node instanceof Syntax.Form form) {
            return form.paired() ? -1 : form.left().size();
        } else if (node instanceof Syntax.Arrow arrow) {
            return MEANINGS.indexOf(arrow.meaning()) * 2 + (arrow.sign() > 0 ? 1 : 0);
        }
        return node instanceof Syntax.Star || node instanceof Syntax.Switch || node instanceof Syntax.Impartial
                ? 0
                : -1;
    }
}
