package nimbush.theory.normal;

import nimbush.canonical.Game;
import nimbush.rules.Move;
import nimbush.theory.Tables;

/** A move that its game's solver can judge in normal play without making it. Each method is about what the move leaves. */
public interface SolvedMove extends Move {
    Game canonicalForm(Tables tables);

    Estimate known(Tables tables);

    /** Searches for whether it wins against every reply. */
    boolean wins(Tables tables);

    /** Searches for whether the player strictly prefers it to another move from the same position. */
    boolean isBetterThan(Move rival, Tables tables);
}
