/** Domineering, on any board. Internal. */
package nimbush.games.domineering;
