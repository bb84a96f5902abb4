package nimbush.language.eval;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import nimbush.base.LimitException;
import nimbush.base.LimitException.Limit;
import nimbush.language.syntax.Syntax;

/** A list of games, truths, outcomes, texts and other lists. */
public final class Items implements Datum {
    /** The most items in a list, counting those of the lists inside it. */
    static final int MOST = 1_000_000;

    private static final int DEEPEST = 50;

    private final List<Datum> all;
    private final int total;
    private final int depth;

    private Items(List<Datum> all, int total, int depth) {
        this.all = all;
        this.total = total;
        this.depth = depth;
    }

    public static Items of(List<Datum> all) {
        int total = all.size();
        int depth = 1;
        for (Datum item : all) {
            if (item instanceof Items inner) {
                total += inner.total;
                depth = Math.max(depth, inner.depth + 1);
            }
            requireRoom(total);
        }
        if (depth > DEEPEST) {
            throw new LimitException(Limit.SIZE, "Lists may stand at most 50 deep inside each other.");
        }
        return new Items(all, total, depth);
    }

    /** Numbers that are made only when they are read, so that a range costs nothing. */
    static Items counted(int size, IntFunction<Datum> item) {
        requireRoom(size);
        List<Datum> all = new AbstractList<>() {
            @Override
            public Datum get(int index) {
                return item.apply(index);
            }

            @Override
            public int size() {
                return size;
            }
        };
        return new Items(all, size, 1);
    }

    public static void requireRoom(int items) {
        if (items > MOST) {
            throw new LimitException(Limit.SIZE, "A list has at most 1,000,000 items.");
        }
    }

    public List<Datum> all() {
        return all;
    }

    /** What the list itself takes, without its items. A range takes nothing. */
    int bytes() {
        return all instanceof ArrayList ? Long.BYTES * all.size() : 0;
    }

    /** The items, each of whose errors points at this expression. */
    List<Operand> operands(Syntax list) {
        List<Operand> operands = new ArrayList<>(all.size());
        for (int i = 0; i < all.size(); i++) {
            operands.add(new Operand(all.get(i), list));
        }
        return operands;
    }

    /** In arithmetic, a list of one stands for its item. */
    static Datum unwrapped(Datum datum) {
        Datum inner = datum;
        while (inner instanceof Items list && list.all.size() == 1) {
            inner = list.all.get(0);
        }
        return inner;
    }
}
