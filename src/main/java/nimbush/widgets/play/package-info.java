/** The table on which any sum of games is set up and played. Internal. */
package nimbush.widgets.play;
