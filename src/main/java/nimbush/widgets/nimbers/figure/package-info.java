/** Drawings of the nim field's tables, and of Grundy values. Internal. */
package nimbush.widgets.nimbers.figure;
