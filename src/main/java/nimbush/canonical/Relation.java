package nimbush.canonical;

import nimbush.rules.Player;

/** How one game compares with another. Games are only partly ordered, so there are four ways. */
public enum Relation {
    LESS(Outcome.R),
    EQUAL(Outcome.P),
    GREATER(Outcome.L),
    CONFUSED(Outcome.N);

    private final Outcome outcome;

    Relation(Outcome outcome) {
        this.outcome = outcome;
    }

    /** The relation of two games whose difference has this outcome. */
    public static Relation of(Outcome difference) {
        return switch (difference) {
            case R -> LESS;
            case P -> EQUAL;
            case L -> GREATER;
            case N -> CONFUSED;
        };
    }

    /** The relation of two numbers whose difference has this sign. */
    public static Relation ofSign(int sign) {
        return of(Outcome.ofSign(sign));
    }

    /** The outcome of the first game less the second. */
    public Outcome outcome() {
        return outcome;
    }

    /** Whether the player strictly prefers the first game. */
    public boolean favours(Player player) {
        return this == (player == Player.LEFT ? GREATER : LESS);
    }

    /** Whether the second game is at least as good for the player as the first. */
    public boolean isNoBetterFor(Player player) {
        return !outcome.winsStarting(player);
    }
}
