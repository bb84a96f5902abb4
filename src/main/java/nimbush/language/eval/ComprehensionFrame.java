package nimbush.language.eval;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nimbush.base.Budget;
import nimbush.language.syntax.Syntax;
import org.jspecify.annotations.Nullable;

/** A comprehension or a table, which turns its loops as an odometer does. */
final class ComprehensionFrame extends Frame {
    private static final int BYTES_PER_KNOWN_ITEM = 16;
    private static final int BYTES_PER_NEW_ITEM = 200;
    private static final int MOST_RESERVED = 128;

    /** A loop that has begun: its list, how much of that is taken, and the scope of its variable. */
    private static final class Turn {
        final int loop;
        final List<Datum> list;
        final Scope scope;
        final @Nullable Turn outer;
        int taken;

        Turn(int loop, List<Datum> list, Scope scope, @Nullable Turn outer) {
            this.outer = outer;
            this.loop = loop;
            this.list = list;
            this.scope = scope;
        }
    }

    private final Syntax.Comprehension syntax;
    private final Budget budget;

    // A deep recursion holds one of these for each level, so it starts small.
    private final ArrayList<Datum> items = new ArrayList<>(1);
    private final List<Table.Axis> axes;
    private @Nullable Turn innermost;

    /** The loop whose list or condition comes next, or the number of loops for the item, or −1 to turn. */
    private int at;

    private Scope inside;
    private @Nullable Datum latest;
    private int bytes;
    private @Nullable Datum result;

    ComprehensionFrame(Syntax.Comprehension node, Scope scope, Interpreter.Context context, @Nullable Frame parent) {
        super(node, scope, context.repeating(), parent);
        this.syntax = node;
        this.budget = context.nodes().tables.budget();
        this.inside = scope;
        this.axes = node.tabulates() ? new ArrayList<>() : List.of();
    }

    @Override
    @Nullable
    Frame next() {
        int loops = syntax.loops().size();
        while (at >= 0 || turn()) {
            budget.spend();
            Syntax part = syntax.parts().get(at == loops ? 0 : at + 1);
            Datum found = latest != null ? latest : atOnce(part, inside);
            if (found == null) {
                return Frame.of(part, inside, context, this, Optional.of(node));
            } else if (at == loops) {
                add(found instanceof GameExpr ? found : new Operand(found, part).asItem());
                at = -1;
            } else if (syntax.loops().get(at).isFilter()) {
                at = new Operand(found, part).truth() ? at + 1 : -1;
            } else {
                begin(new Operand(found, part).list());
                at = -1;
            }
            latest = null;
        }
        result = syntax.tabulates() ? table().rows() : Items.of(items);
        if (parent != null && parent.node instanceof Syntax.Call && !syntax.tabulates()) {
            // What a function keeps of its argument is charged with its result.
            budget.allocate(-bytes);
        }
        return null;
    }

    private void add(Datum item) {
        Items.requireRoom(items.size() + 1);
        if (syntax.tabulates() && item instanceof GameExpr term) {
            // A table is shown as it fills, so each cell is solved in its turn.
            term.value();
        }
        int size = latest == null ? BYTES_PER_KNOWN_ITEM : BYTES_PER_NEW_ITEM;
        budget.allocate(size);
        budget.keep();
        bytes += size;
        items.add(item);
    }

    private void begin(List<Datum> list) {
        if (syntax.tabulates() && axes.size() == at) {
            Items.requireRoom(
                    at == 0 || list.isEmpty()
                            ? 0
                            : Math.min(axes.get(0).values().size(), Items.MOST / list.size() + 1) * list.size());
            axes.add(new Table.Axis(syntax.loops().get(at).written(), list));
        }
        if (syntax.loops().size() == 1) {
            items.ensureCapacity(Math.min(list.size(), MOST_RESERVED));
        }
        innermost = new Turn(at, list, inside.with(syntax.loops().get(at).key(), NodeEvaluator.DOTS), innermost);
    }

    /** Gives the innermost variable that has one its next value, and says whether any did. */
    private boolean turn() {
        while (innermost != null) {
            Turn last = innermost;
            if (last.taken < last.list.size()) {
                last.scope.advance(last.list.get(last.taken));
                inside = last.scope;
                last.taken++;
                at = last.loop + 1;
                return true;
            }
            innermost = last.outer;
        }
        return false;
    }

    private Table table() {
        return new Table(syntax, List.copyOf(axes), List.copyOf(items));
    }

    /** The table as far as it is filled, once its ranges are known. */
    Optional<Table> tableSoFar() {
        return syntax.tabulates() && axes.size() == syntax.loops().size() ? Optional.of(table()) : Optional.empty();
    }

    @Override
    void accept(Frame part) {
        latest = part.result();
    }

    @Override
    Datum result() {
        return Optional.ofNullable(result).orElseThrow();
    }
}
