/** What a game gives to the list of games. */
package nimbush.games.definition;
