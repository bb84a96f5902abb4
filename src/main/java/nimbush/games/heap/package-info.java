/** Impartial games on heaps of counters: Nim, subtraction games, octal games and Grundy's game. Internal. */
package nimbush.games.heap;
