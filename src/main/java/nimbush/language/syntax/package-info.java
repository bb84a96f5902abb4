/**
 * From text to a syntax tree.
 *
 * <p>A {@link nimbush.language.syntax.Script} nests the tokens by their brackets and splits them into statements. A
 * statement is parsed from its innermost brackets outwards, so that no recursion follows the user's nesting.
 */
package nimbush.language.syntax;
