/** Shrinking rectangles. Internal. */
package nimbush.games.rectangle;
