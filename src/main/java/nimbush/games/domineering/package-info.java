/** Domineering, on any board. */
package nimbush.games.domineering;
