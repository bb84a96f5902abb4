/** Hackenbush pictures on the screen. Internal. */
package nimbush.games.hackenbush.figure;
