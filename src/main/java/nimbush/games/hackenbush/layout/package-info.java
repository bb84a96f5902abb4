/** Places and bends for Hackenbush pictures that lack them, and random pictures. */
package nimbush.games.hackenbush.layout;
