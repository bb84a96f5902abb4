/** What all theories of play share. A theory solves any rules. */
package nimbush.theory;
