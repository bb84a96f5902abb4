/** Exact reals, and the algebra of roots that they share with the surreals. */
package nimbush.number.real;
