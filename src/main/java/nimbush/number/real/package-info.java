/** Exact reals, and the algebra of roots that they share with the surreals. Internal. */
package nimbush.number.real;
