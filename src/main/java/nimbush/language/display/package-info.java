/** One display tree for values and for syntax, and its writers: ASCII, Unicode, LaTeX and MathML. */
package nimbush.language.display;
