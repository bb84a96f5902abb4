/** What the moves of a game are, and nothing of what it is worth. */
package nimbush.rules;
