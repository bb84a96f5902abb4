/** Normal play of games that always end: the last player to move wins. */
package nimbush.theory.normal;
