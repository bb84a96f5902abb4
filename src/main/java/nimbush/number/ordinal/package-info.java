/** The ordinals below ε₀, with their ordinary arithmetic. Internal. */
package nimbush.number.ordinal;
