/** Short games as canonical forms, with their order and arithmetic. Internal. */
package nimbush.canonical;
