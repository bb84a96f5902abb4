/** What all widgets are made of: a request in, and its answer, markup and next state out. */
package nimbush.ui;
