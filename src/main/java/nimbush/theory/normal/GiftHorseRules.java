package nimbush.theory.normal;

import nimbush.rules.Ruleset;

/**
 * A ruleset whose {@link #promise} is good enough for {@link GiftHorseSearch}. That is tens of times faster than plain
 * search where the best moves come first, and slower where they do not, so a ruleset has to ask for it.
 */
public interface GiftHorseRules<P> extends Ruleset<P> {
    /** Whether play leads from the part to so many others that most are better not valued. */
    boolean branchesWidely(P part);
}
