package nimbush.games.hackenbush.engine;

import nimbush.canonical.Game;

/** An edge, and what a block with all that it carries is worth once that edge is cut. */
public record BestCut(int edge, Game value) {}
