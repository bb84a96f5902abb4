/** Toads and Frogs. */
package nimbush.games.toads;
