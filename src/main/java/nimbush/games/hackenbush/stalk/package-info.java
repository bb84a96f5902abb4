/** Stalks of any height, as stacks that are cut down. */
package nimbush.games.hackenbush.stalk;
