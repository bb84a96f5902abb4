/** The ordinals below ε₀, with their ordinary arithmetic. */
package nimbush.number.ordinal;
