/** Short games as canonical forms, with their order and arithmetic. */
package nimbush.canonical;
