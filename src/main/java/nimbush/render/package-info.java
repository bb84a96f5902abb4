/** Draws a widget when a site is built, so that its page needs no engine until it is touched. */
package nimbush.render;
