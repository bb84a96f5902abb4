/** The field of nimbers. Internal. */
package nimbush.number.nimber;
