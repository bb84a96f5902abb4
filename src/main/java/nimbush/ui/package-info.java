/** What each widget shows and does: a request in, and its answer, markup and next state out. Internal. */
package nimbush.ui;
