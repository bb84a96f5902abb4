/** The boards of the games that can be played in a sum. Internal. */
package nimbush.draw.board;
