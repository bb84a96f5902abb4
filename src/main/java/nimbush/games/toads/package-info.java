/** Toads and Frogs. Internal. */
package nimbush.games.toads;
