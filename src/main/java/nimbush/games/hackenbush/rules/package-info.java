/** Hackenbush pictures: their text, their structure, and the reasons for their values. Internal. */
package nimbush.games.hackenbush.rules;
