/** Exact rationals. The other kinds of number are in the subpackages. */
package nimbush.number;
