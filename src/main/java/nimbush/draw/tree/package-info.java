/** The numbers by birthday, as a tree and on the number line. Internal. */
package nimbush.draw.tree;
