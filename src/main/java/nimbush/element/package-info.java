/** The custom elements and their protocol, which the engine and the widgets' script share. It depends on nothing. */
package nimbush.element;
