/** The view of {@code <cgt-tree>}. */
package nimbush.widgets.tree;
