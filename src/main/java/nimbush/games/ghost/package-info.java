/** Ghost, on any list of words. Internal. */
package nimbush.games.ghost;
