/** The view of {@code <cgt-nimbers>}. */
package nimbush.widgets.nimbers;
