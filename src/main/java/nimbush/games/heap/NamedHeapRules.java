package nimbush.games.heap;

import java.util.List;
import java.util.Optional;

/** The heap games that have names, with the ways in which each name is typed. */
final class NamedHeapRules {
    private record Named(String name, HeapRule rule, List<String> spellings) {}

    private static final List<Named> NAMES = List.of(
            new Named("Kayles", new Octal("077"), List.of("kayles")),
            new Named("Dawson’s Kayles", new Octal("007"), List.of("dawsonskayles", "dawsonkayles", "dawson")),
            new Named("Dawson’s Chess", new Octal("0137"), List.of("dawsonschess", "dawsonchess")),
            new Named("Treblecross", new Octal("0007"), List.of("treblecross")),
            new Named("Officers", new Octal("06"), List.of("officers")),
            new Named("Grundy’s game", new UnequalSplit(), List.of("grundy", "grundys", "grundysgame", "grundygame")),
            new Named("Subtract a square", new Subtraction.Squares(), List.of("squares", "square", "subtractasquare")),
            new Named("Subtract a prime", new Subtraction.Primes(), List.of("primes", "prime", "primenumbers")),
            new Named(
                    "Take an odd number", new Subtraction.Endless(List.of(1), 2), List.of("odd", "odds", "oddnumbers")),
            new Named(
                    "Take an even number",
                    new Subtraction.Endless(List.of(2), 2),
                    List.of("even", "evens", "evennumbers")),
            new Named("Lasker’s Nim", new Lasker(), List.of("lasker", "laskers", "laskersnim", "laskernim")));

    private NamedHeapRules() {}

    /** The game that these letters name. They are in lower case, with nothing between them. */
    static Optional<HeapRule> spelt(String letters) {
        for (Named named : NAMES) {
            if (named.spellings.contains(letters)) {
                return Optional.of(named.rule);
            }
        }
        return Optional.empty();
    }

    /** What the books call this game, if it has a name. */
    static Optional<String> name(HeapRule rule) {
        return NAMES.stream()
                .filter(named -> named.rule.equals(rule))
                .findFirst()
                .map(Named::name);
    }
}
