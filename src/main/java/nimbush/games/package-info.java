/** The list of games. Each has a folder here, with its rules, any solver of its own, and its board. */
package nimbush.games;
