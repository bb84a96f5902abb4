/** Grundy values, for games in which both players have the same moves. */
package nimbush.theory.impartial;
