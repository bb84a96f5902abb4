package nimbush.language.eval;

import java.util.ArrayList;
import java.util.List;
import nimbush.base.FullEngineOnly;
import nimbush.language.syntax.Syntax;
import nimbush.rules.Position;
import org.jspecify.annotations.Nullable;

/**
 * Reads the options of one of {@link LazyCalls} straight from its clause, with no frames. It takes a form whose options
 * are lazy calls and whole numerals, with the conditions and loops that {@link Shortcut}s can decide, and gives up on all else.
 */
@FullEngineOnly
final class QuickOptions {
    final List<Position> left = new ArrayList<>(2);
    final List<Position> right;

    private final NodeEvaluator nodes;
    private final boolean impartial;
    private boolean hasCall;

    private QuickOptions(NodeEvaluator nodes, boolean impartial) {
        this.nodes = nodes;
        this.impartial = impartial;
        this.right = impartial ? left : new ArrayList<>(2);
    }

    static @Nullable QuickOptions of(NamedCall call, NodeEvaluator nodes) {
        UserFunction.Body body = call.function.bodyFor(call.arguments, null);
        if (body == null || body.isGuarded()) {
            return null;
        }
        Scope scope = call.scope(body);
        Shortcut form = branch(body.shortcut(), scope);
        if (form == null || !(form.node instanceof Syntax.Impartial || form.node instanceof Syntax.Form)) {
            return null;
        }
        int bar = form.node instanceof Syntax.Form sides ? sides.left().size() : -1;
        QuickOptions options = new QuickOptions(nodes, bar < 0);
        for (int i = 0; i < form.size(); i++) {
            List<Position> side = i < bar ? options.left : options.right;
            Shortcut option = form.part(i);
            if (!(option.node instanceof Syntax.Comprehension loops
                    ? !loops.tabulates() && options.addEach(option, loops.loops(), 0, scope, side)
                    : options.add(option, scope, side))) {
                return null;
            }
        }
        // A form with no call in it is a short game, which has moves of its own.
        return options.hasCall ? options : null;
    }

    /** The branch of an if that holds, or any other node itself. */
    private static @Nullable Shortcut branch(Shortcut choice, Scope scope) {
        Shortcut chosen = choice;
        while (chosen.node instanceof Syntax.Phrase phrase && phrase.kind() == Syntax.Phrase.Kind.IF) {
            int at = 0;
            while (at % 2 == 0 && at < chosen.size() - 1) {
                int truth = chosen.part(at).truth(scope);
                if (truth == SmallIntegers.NONE) {
                    return null;
                }
                at += truth == 1 ? 1 : 2;
            }
            chosen = chosen.part(at);
        }
        return chosen;
    }

    /** Adds the items of a comprehension, from one of its loops inwards. */
    private boolean addEach(Shortcut comprehension, List<Syntax.Loop> loops, int at, Scope scope, List<Position> side) {
        if (at == loops.size()) {
            return add(comprehension.part(0), scope, side);
        } else if (loops.get(at).isFilter()) {
            int truth = comprehension.part(at + 1).truth(scope);
            return truth == 0 || (truth == 1 && addEach(comprehension, loops, at + 1, scope, side));
        }
        if (!(comprehension.part(at + 1).result(scope, nodes) instanceof Items list)) {
            return false;
        }
        for (int i = 0; i < list.size(); i++) {
            nodes.tables.budget().spend();
            if (!addEach(comprehension, loops, at + 1, scope.with(loops.get(at).key(), list, i), side)) {
                return false;
            }
        }
        return true;
    }

    private boolean add(Shortcut written, Scope scope, List<Position> side) {
        Shortcut option = side.size() < Items.MOST ? branch(written, scope) : null;
        if (option == null) {
            return false;
        }
        NamedCall call = option.call(scope, nodes);
        if (call != null && call.function.lazyCalls != null) {
            hasCall = true;
            return side.add(call.function.lazyCalls.position(call));
        }
        int integer = option.node instanceof Syntax.Numeral ? option.integer(scope) : SmallIntegers.NONE;
        return integer != SmallIntegers.NONE
                && (integer == 0 || !impartial)
                && side.addAll(nodes.loopy().finiteParts.of(nodes.integer(integer)));
    }
}
