package nimbush.language.eval;

import nimbush.language.display.Display;
import nimbush.language.syntax.Span;

/**
 * The rule that was taken for an endless list.
 *
 * @param span the members that the rule gives, with their ellipsis
 */
public record GuessedRule(Span span, Display rule) {
    /** The sentence that tells the reader so. */
    public String message(String input) {
        return span.excerpt(input) + " is read as the rule " + rule
                + ", for n = 0, 1, 2, …. If you meant another, write it in place of the list.";
    }
}
