/** Drawings of the nim field's tables, and of Grundy values. */
package nimbush.widgets.nimbers.figure;
