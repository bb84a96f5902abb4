/** Turns, undo and the perfect opponent, for any position. */
package nimbush.play;
