/** Exercises that mark themselves, and sheets of them to print. Internal. */
package nimbush.widgets.exercise;
