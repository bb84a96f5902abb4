package nimbush.language.eval;

import java.util.Optional;

/**
 * A remark on how the input was read.
 *
 * @param alternative the whole input, rewritten to have the other meaning
 */
public record Note(String message, Optional<String> alternative) {}
