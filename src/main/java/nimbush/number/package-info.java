/** Exact numbers, and the budget that all work is charged to. Internal. */
package nimbush.number;
