/** Figures of a game: its tree, its thermograph, its place among the numbers, and the order of a day. Internal. */
package nimbush.draw.game;
