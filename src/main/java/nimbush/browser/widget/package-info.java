/** The custom elements. They turn events into actions and show markup, and know no mathematics. */
package nimbush.browser.widget;
