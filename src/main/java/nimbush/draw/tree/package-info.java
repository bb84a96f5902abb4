/** The numbers by birthday, as a tree and on the number line. */
package nimbush.draw.tree;
