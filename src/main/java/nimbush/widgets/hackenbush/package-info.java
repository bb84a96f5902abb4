/** The view of {@code <cgt-hackenbush>}. */
package nimbush.widgets.hackenbush;
