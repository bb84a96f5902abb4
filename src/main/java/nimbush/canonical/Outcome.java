package nimbush.canonical;

import nimbush.rules.Player;

/** Who wins with best play, when the last player to move wins. */
public enum Outcome {
    /** Left wins, whoever starts: G > 0. */
    L,
    /** Right wins, whoever starts: G < 0. */
    R,
    /** The next player wins: G is confused with 0. */
    N,
    /** The previous player wins, so whoever starts loses: G = 0. */
    P;

    public static Outcome of(boolean leftWinsStarting, boolean rightWinsStarting) {
        if (leftWinsStarting) {
            return rightWinsStarting ? N : L;
        }
        return rightWinsStarting ? R : P;
    }

    /** The outcome of a number with this sign. */
    public static Outcome ofSign(int sign) {
        return of(sign > 0, sign < 0);
    }

    public boolean winsStarting(Player player) {
        return this == N || this == (player == Player.LEFT ? L : R);
    }
}
