package nimbush.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * The games that a widget has held, so that whatever replaces one can be undone. They form a line, with the present
 * game in it: Undo steps to the one before, and Redo to the one after.
 */
public final class GameHistory {
    /** The moves that were taken back, after those that stand. */
    static final String LATER = "_later";

    /** The one key that a widget keeps when its attributes are set from outside, as an example sets them. */
    private static final String KEPT = "_kept";

    /** Lost with the rest of the state, which shows that the attributes have been set. */
    private static final String UNBROKEN = "_unbroken";

    /** A game is an array of the values of these keys, and then its {@link #ARRIVAL} and {@link #SHELVED}. */
    private static final String[] KEYS = {"expr", "moves", "first", LATER, "side", "level"};

    private static final int EXPR = 0;
    private static final int MOVES = 1;
    private static final int FIRST = 2;
    private static final int UNDONE = 3;
    private static final int SIDE = 4;

    /** The moves that the game had when it replaced the one before. */
    private static final int ARRIVAL = 6;

    /** Not empty if the game was left for another expression, and so goes on if its own comes back. */
    private static final int SHELVED = 7;

    private static final int FIELDS = 8;
    private static final int MOST_GAMES = 50;
    private static final int MOST_CHARACTERS = 20_000_000;

    private final State state;
    private final List<String[]> games = new ArrayList<>();
    private int present;

    /** Reads the history, and brings it up to date with the state. */
    public GameHistory(State state) {
        this.state = state;
        read(state.get(KEPT));
        if (games.isEmpty()) {
            games.add(snapshot(""));
        } else if (!state.has(UNBROKEN)) {
            followAttributes();
        }
        save();
    }

    /** Notes the state's game, for a view that shows no {@link MatchControls} just now. */
    public static void follow(State state) {
        new GameHistory(state).write();
    }

    private void followAttributes() {
        String[] last = games.get(present);
        String moves = state.get("moves");
        boolean sameStart = state.is("expr", last[EXPR]) && state.is("first", last[FIRST]);
        if (state.isCompact() || state.isReadOnly()) {
            // Here it is the writer's page that sets them, and not the reader.
            games.clear();
            games.add(snapshot(""));
            present = 0;
        } else if (sameStart && !moves.isEmpty() && last[MOVES].startsWith(moves + " ")) {
            // The browser's Back button takes moves back.
            state.set(LATER, last[UNDONE].isEmpty() ? last[MOVES] : last[UNDONE]);
        } else if (!sameStart || !(moves + " ").startsWith(last[MOVES].isEmpty() ? "" : last[MOVES] + " ")) {
            append();
        }
    }

    /** Keeps the game that was in the state when this history was read, and takes the state's to have replaced it. */
    public void append() {
        dropFuture();
        leave(state.get("expr"));
        games.add(snapshot(state.get("moves")));
        present++;
        save();
    }

    /**
     * Sets another expression. That ends the game, and goes on with any that was left on the new expression.
     *
     * @param always whether Undo is to return here even if nobody has moved
     * @param normal writes alike the expressions that are the same game
     */
    public void change(String expr, boolean always, UnaryOperator<String> normal) {
        String[] next = null;
        for (int i = games.size() - 1; i >= 0 && next == null; i--) {
            String[] game = games.get(i);
            if (i != present
                    && !game[SHELVED].isEmpty()
                    && isBegun(game)
                    && normal.apply(game[EXPR]).equals(normal.apply(expr))) {
                next = games.remove(i);
                present -= i < present ? 1 : 0;
            }
        }
        MatchControls.forget(state);
        state.set("expr", expr);
        for (int key = MOVES; next != null && key < KEYS.length; key++) {
            state.assign(KEYS[key], next[key]);
        }
        if (always || isBegun(games.get(present))) {
            append();
        } else {
            dropFuture();
        }
        games.get(present)[ARRIVAL] = next == null ? "" : next[ARRIVAL];
        save();
    }

    /** Whether a person has moved, and not only the opponent that started. */
    private static boolean isBegun(String[] game) {
        String side = game[SIDE];
        boolean opponentStarts = !side.equals("both") && side.equals("right") != game[FIRST].equals("right");
        String moves = game[UNDONE].isEmpty() ? game[MOVES] : game[UNDONE];
        return Words.of(moves).size() > (opponentStarts ? 1 : 0);
    }

    /** Whether there is a game this many steps later; −1 is the one before. */
    boolean reaches(int steps) {
        return present + steps >= 0 && present + steps < games.size();
    }

    /** How many moves had been made when the present game replaced another. Undo goes back to that one from there. */
    int movesOnArrival() {
        return Words.of(games.get(present)[ARRIVAL]).size();
    }

    void step(int steps) {
        String[] game = games.get(present + steps);
        leave(game[EXPR]);
        present += steps;
        MatchControls.forget(state);
        for (int key = 0; key < KEYS.length; key++) {
            state.assign(KEYS[key], game[key]);
        }
        if (steps < 0) {
            // Redo now makes the replacement again, and not moves that were taken back before it.
            state.remove(LATER);
        }
        save();
    }

    /** Play has gone another way. */
    void dropFuture() {
        while (reaches(1)) {
            games.remove(present + 1);
        }
        write();
    }

    private void leave(String nextExpr) {
        String[] game = games.get(present);
        game[SHELVED] = game[EXPR].equals(nextExpr) ? "" : "yes";
    }

    private String[] snapshot(String arrival) {
        String[] game = new String[FIELDS];
        for (int key = 0; key < KEYS.length; key++) {
            game[key] = state.get(KEYS[key]);
        }
        game[ARRIVAL] = arrival;
        game[SHELVED] = "";
        return game;
    }

    private void save() {
        games.set(present, snapshot(games.get(present)[ARRIVAL]));
        while (present > 1
                && (games.size() > MOST_GAMES || games.get(0)[EXPR].length() > MOST_CHARACTERS / games.size())) {
            games.remove(0);
            present--;
        }
        write();
    }

    /** The place of the present game, and then each field after its length, since a field may hold any text. */
    private void write() {
        StringBuilder text = new StringBuilder().append(present).append(' ');
        for (String[] game : games) {
            for (String field : game) {
                text.append(field.length()).append(' ').append(field);
            }
        }
        state.set(KEPT, text.toString());
        state.set(UNBROKEN, "yes");
    }

    private void read(String text) {
        int at = text.indexOf(' ') + 1;
        present = at == 0 ? 0 : Integer.parseInt(text.substring(0, at - 1));
        while (at < text.length()) {
            String[] game = new String[FIELDS];
            for (int field = 0; field < FIELDS; field++) {
                int start = text.indexOf(' ', at) + 1;
                at = start + Integer.parseInt(text.substring(at, start - 1));
                game[field] = text.substring(start, at);
            }
            games.add(game);
        }
    }
}
