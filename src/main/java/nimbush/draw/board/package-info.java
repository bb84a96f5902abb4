/** What the figure of any board is made of, and the figure of a game that has no board. */
package nimbush.draw.board;
