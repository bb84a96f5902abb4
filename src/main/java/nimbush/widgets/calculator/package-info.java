/** The view of {@code <cgt-calculator>}. */
package nimbush.widgets.calculator;
