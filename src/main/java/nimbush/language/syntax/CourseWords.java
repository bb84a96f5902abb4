package nimbush.language.syntax;

import nimbush.base.FullEngineOnly;

/** What to say of a word from a course on games that the notation does not have. */
@FullEngineOnly
final class CourseWords {
    private CourseWords() {}

    /** What follows the word in the message, or nothing. The word is in lower case. */
    static String about(String word) {
        return switch (word) {
            case "wild", "iswild" -> " is asked as not istame(G).";
            case "sides" -> " is two functions here: onside(G) and offside(G).";
            case "upsum" -> " is written onside(G + H).";
            case "downsum" -> " is written offside(G + H).";
            case "degree" -> " is written onside(G − G), for a stopper G.";
            case "quotient", "miserequotient" ->
                " is not a function. Nimbush finds no misère quotients, but it has genus(G) and outcome(misere(G)).";
            case "sunny", "loony" -> " belongs to games with entailing moves, which Nimbush does not have.";
            case "subtraction", "subtractiongame" ->
                " is a heap game. Give its set and then the heap, as in heap({1, 2, 3}, 10).";
            case "octal", "takeandbreak" -> " is a heap game. Give its code in quotes, as in heap(\"0.07\", 10).";
            case "treblecross", "officers" -> " is a heap game. Write heap(\"" + word + "\", 10).";
            case "dawson", "dawsons", "dawsonskayles", "dawsonkayles", "dawsonschess", "dawsonchess" ->
                " is a heap game. Dawson’s Kayles is heap(\"0.07\", 10), and Dawson’s Chess is heap(\"0.137\", 10).";
            case "who", "what", "which", "find", "show", "prove", "compute", "determine", "does" ->
                " begins a sentence, and Nimbush reads only formulas. Ask as in outcome(G), canonical(G), birthday(x) or G > H.";
            default -> "";
        };
    }
}
