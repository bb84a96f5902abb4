/** Figures of a game: its tree, its thermograph, its place among the numbers, and the order of a day. */
package nimbush.draw.game;
