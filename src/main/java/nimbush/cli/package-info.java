/** The command line, the same from the jar and from the npm package. Its classes are internal. */
package nimbush.cli;
