/** The view of {@code <cgt-nimbers>}. Internal. */
package nimbush.widgets.nimbers;
