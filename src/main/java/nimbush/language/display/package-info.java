/** One display tree for values and for syntax, and its writers: ASCII, Unicode, LaTeX and MathML. Internal. */
package nimbush.language.display;
