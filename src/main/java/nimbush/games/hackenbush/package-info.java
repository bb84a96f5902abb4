/** Hackenbush as one of the list of games. Its rules, engine and figures are in the subpackages. */
package nimbush.games.hackenbush;
