/** Hackenbush pictures: their text, their structure, and the reasons for their values. */
package nimbush.games.hackenbush.rules;
