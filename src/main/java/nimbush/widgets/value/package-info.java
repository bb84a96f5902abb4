/** The view of {@code <cgt-value>}. Internal. */
package nimbush.widgets.value;
