/** Stalks of any height, as stacks that are cut down. Internal. */
package nimbush.games.hackenbush.stalk;
