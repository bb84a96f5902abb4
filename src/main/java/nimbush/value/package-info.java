/** What an expression is worth: a number, plus a short game, plus a nimber. */
package nimbush.value;
