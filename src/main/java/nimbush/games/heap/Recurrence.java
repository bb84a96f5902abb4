package nimbush.games.heap;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import nimbush.base.Budget;

/** Finds the Grundy value of a heap, the mex of its options, from the values of all smaller heaps. */
interface Recurrence {
    /** Heaps are asked for in order, and one that the budget interrupted is asked for again. */
    int next(char[] values, int heap);

    static Recurrence of(HeapRule rule, Budget budget) {
        if (rule instanceof Subtraction.Endless set && set.step() > 0) {
            return new EqualSteps(set.first().get(0), set.step(), budget);
        } else if (rule instanceof Subtraction subtraction) {
            return new Takings(subtraction, budget);
        }
        return rule instanceof Octal octal
                ? new SparseSpace(octal, false, budget)
                : new SparseSpace(new Octal("4"), true, budget);
    }

    static int[] toArray(List<Integer> list) {
        int[] array = new int[list.size()];
        for (int i = 0; i < array.length; i++) {
            array[i] = list.get(i);
        }
        return array;
    }

    /** The plain mex, for games without splits. */
    final class Takings implements Recurrence {
        /** Here and in the rule's own list. */
        private static final int BYTES_PER_MEMBER = 32;

        private final int[] members;
        private final Budget budget;

        /** A value is among the options of heap n when its entry is n + 1, so nothing is ever cleared. */
        private final int[] seen;

        private int usable;

        Takings(Subtraction rule, Budget budget) {
            this.members = toArray(rule.membersUpTo(GrundyValues.MAX_HEAP));
            this.seen = new int[members.length + 1];
            this.budget = budget;
            budget.allocate(BYTES_PER_MEMBER * members.length);
        }

        @Override
        public int next(char[] values, int heap) {
            int[] members = this.members;
            int[] seen = this.seen;
            if (usable < members.length && members[usable] <= heap) {
                usable++;
            }
            int count = usable;
            budget.spend(1 + count / 64);
            for (int i = 0; i < count; i++) {
                seen[values[heap - members[i]]] = heap + 1;
            }
            int mex = 0;
            while (seen[mex] == heap + 1) {
                mex++;
            }
            return mex;
        }
    }

    /** For the set a, a + d, a + 2d, …. A heap has the options of the heap d smaller, and one more. */
    final class EqualSteps implements Recurrence {
        private static final int BYTES_PER_RESIDUE = 120;

        /** The values that the heaps of one residue have had as options. */
        private static final class Options {
            final Set<Integer> aboveMex = new HashSet<>();
            int mex;
        }

        private final int first;
        private final int step;
        private final Budget budget;
        private final List<Options> residues = new ArrayList<>();

        EqualSteps(int first, int step, Budget budget) {
            this.first = first;
            this.step = step;
            this.budget = budget;
        }

        @Override
        public int next(char[] values, int heap) {
            budget.spend();
            if (heap < first) {
                return 0;
            }
            int residue = (heap - first) % step;
            if (residue == residues.size()) {
                budget.allocate(BYTES_PER_RESIDUE);
                residues.add(new Options());
            }
            Options options = residues.get(residue);
            if (values[heap - first] >= options.mex) {
                options.aboveMex.add((int) values[heap - first]);
                while (options.aboveMex.remove(options.mex)) {
                    options.mex++;
                }
            }
            return options.mex;
        }
    }
}
