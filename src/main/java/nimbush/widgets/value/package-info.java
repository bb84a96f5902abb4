/** The view of {@code <cgt-value>}. */
package nimbush.widgets.value;
