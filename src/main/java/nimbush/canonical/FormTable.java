package nimbush.canonical;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds a canonical form by its options, in any order. Sums look one up for every position that they reach, so this is an
 * array of {@code int}s with linear probing: a look-up makes no key object, and a miss touches no game.
 */
final class FormTable {
    private static final int WIDTH = 2;
    private static final int FIRST_SLOTS = 1 << 8;

    private final List<Game> byId;

    /** Each slot is a hash and an id plus one, so that zero means empty. At most half are taken. */
    private int[] table = new int[FIRST_SLOTS * WIDTH];

    private int size;

    FormTable(List<Game> byId) {
        this.byId = byId;
    }

    @Nullable
    Game find(Game[] left, Game[] right) {
        int hash = hash(left, right);
        for (int at = home(hash); table[at + 1] != 0; at = next(at)) {
            if (table[at] == hash) {
                Game game = byId.get(table[at + 1] - 1);
                if (same(game.left, left) && same(game.right, right)) {
                    return game;
                }
            }
        }
        return null;
    }

    /** Requires that no game with the same options is present. */
    void add(Game game) {
        if (++size * 2 * WIDTH > table.length) {
            int[] old = table;
            table = new int[2 * old.length];
            for (int at = 0; at < old.length; at += WIDTH) {
                if (old[at + 1] != 0) {
                    write(old[at], old[at + 1]);
                }
            }
        }
        write(hash(game.left, game.right), game.id + 1);
    }

    private void write(int hash, int stored) {
        int at = home(hash);
        while (table[at + 1] != 0) {
            at = next(at);
        }
        table[at] = hash;
        table[at + 1] = stored;
    }

    private int home(int hash) {
        return ((hash ^ (hash >>> 15)) * WIDTH) & (table.length - 1);
    }

    private int next(int at) {
        return (at + WIDTH) & (table.length - 1);
    }

    private static int hash(Game[] left, Game[] right) {
        return mix(left) * 0x9E3779B1 + mix(right);
    }

    private static int mix(Game[] games) {
        int hash = 0;
        for (Game game : games) {
            int spread = (game.id + 1) * 0x9E3779B1;
            hash += (spread ^ (spread >>> 15)) * 0x85EBCA6B;
        }
        return hash;
    }

    /** Neither side holds a game twice. */
    private static boolean same(Game[] first, Game[] second) {
        boolean same = first.length == second.length;
        for (int i = 0; same && i < first.length; i++) {
            same = first[i].id == second[i].id || holds(second, first[i]);
        }
        return same;
    }

    private static boolean holds(Game[] games, Game sought) {
        for (Game game : games) {
            if (game.id == sought.id) {
                return true;
            }
        }
        return false;
    }
}
