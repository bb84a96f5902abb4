/** Hackenbush pictures on the screen. */
package nimbush.games.hackenbush.figure;
