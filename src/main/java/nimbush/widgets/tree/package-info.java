/** The view of {@code <cgt-tree>}. Internal. */
package nimbush.widgets.tree;
