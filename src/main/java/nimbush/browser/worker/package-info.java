/** The entry to the compiled engine, in a worker, on a page's own thread or in Node. */
package nimbush.browser.worker;
