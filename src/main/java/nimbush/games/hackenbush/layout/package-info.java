/** Places and bends for Hackenbush pictures that lack them, and random pictures. Internal. */
package nimbush.games.hackenbush.layout;
