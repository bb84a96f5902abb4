/** Shrinking rectangles. */
package nimbush.games.rectangle;
