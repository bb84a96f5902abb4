package nimbush.language.eval;

import java.util.function.Predicate;
import nimbush.rules.Position;

/**
 * A choice on which books differ, and without which a function's values mean nothing. It is said with each answer.
 *
 * @param isShownBy whether a position's board states it already
 */
public record Convention(String sentence, Predicate<Position> isShownBy) {}
