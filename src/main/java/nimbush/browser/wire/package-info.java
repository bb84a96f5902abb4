/** The plain JavaScript objects that pass between a page and its engine. */
package nimbush.browser.wire;
