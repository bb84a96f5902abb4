/**
 * The public door to the engine: give a {@link nimbush.calc.Calculator} text, and get an {@link nimbush.calc.AnswerText}.
 * This package is kept working in later releases, and no other is.
 */
package nimbush.calc;
