/** Evaluation in slices of time: the interpreter, the library that it calls, and the trace that it leaves. */
package nimbush.language.eval;
