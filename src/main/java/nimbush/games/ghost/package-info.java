/** Ghost, on any list of words. */
package nimbush.games.ghost;
