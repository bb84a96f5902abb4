/** The table on which any sum of games is set up and played. */
package nimbush.widgets.play;
