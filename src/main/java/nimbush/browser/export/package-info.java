/** Saves figures as files. It is compiled apart, and loaded when a reader first asks for it. */
package nimbush.browser.export;
