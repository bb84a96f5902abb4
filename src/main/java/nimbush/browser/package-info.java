/** What runs in a browser, and the step of the build that compiles it. */
package nimbush.browser;
