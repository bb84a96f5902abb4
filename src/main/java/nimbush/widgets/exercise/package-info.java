/** Exercises that mark themselves, and sheets of them to print. */
package nimbush.widgets.exercise;
