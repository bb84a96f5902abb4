/** The budget, and the plumbing that every package needs. */
package nimbush.base;
