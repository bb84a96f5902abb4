/** Evaluation, in slices of time, with what the views need to show the working. Internal. */
package nimbush.language.eval;
