/** Every view, by name. It stands apart so that the views depend on their shared parts and not the other way. */
package nimbush.widgets;
