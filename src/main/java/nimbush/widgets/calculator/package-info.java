/** The view of {@code <cgt-calculator>}. Internal. */
package nimbush.widgets.calculator;
