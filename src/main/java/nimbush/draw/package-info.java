/** Drawings as scenes of paths, dots and labels, and the writers that make SVG and TikZ of them. */
package nimbush.draw;
