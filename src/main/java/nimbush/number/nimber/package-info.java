/** The field of nimbers. */
package nimbush.number.nimber;
