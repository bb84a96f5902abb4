/** Impartial games on heaps of counters: Nim, subtraction games, octal games and Grundy's game. */
package nimbush.games.heap;
