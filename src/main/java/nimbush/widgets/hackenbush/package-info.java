/** The view of {@code <cgt-hackenbush>}. Internal. */
package nimbush.widgets.hackenbush;
