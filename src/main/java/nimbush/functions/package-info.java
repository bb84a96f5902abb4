/** The entries of the library, by subject. A game's own functions are in its folder. */
package nimbush.functions;
