package nimbush.rules.ghost;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import nimbush.math.LimitException;
import nimbush.math.LimitException.Limit;
import nimbush.math.Meter;
import nimbush.rules.PositionException;
import nimbush.rules.Spaces;

/**
 * The words of a game of Ghost, from text as people paste or save it.
 *
 * @param words in lower case and alphabetical order, each once
 * @param note which entries were skipped, if any were
 */
public record WordList(List<String> words, Optional<String> note) {
    public static final int MAX_WORDS = 100_000;

    private static final int SHORTEST = 3;
    private static final int LONGEST = 100;
    private static final int EXAMPLES = 3;
    private static final int LONGEST_EXAMPLE = 20;
    private static final String SEPARATORS = ",;|";

    /** Skips words of under three letters, Capitalised names, and entries with anything but the letters a to z. */
    public static WordList read(String typed) {
        return read(typed, Meter.FREE);
    }

    public static WordList read(String typed, Meter meter) {
        String text = Spaces.plain(typed);
        Set<String> read = new HashSet<>();
        List<String> examples = new ArrayList<>();
        int skipped = 0;
        int start = 0;
        for (int end = 0; end <= text.length(); end++) {
            if (end == text.length() || text.charAt(end) <= ' ' || SEPARATORS.indexOf(text.charAt(end)) >= 0) {
                meter.spend(1 + end - start);
                String entry = text.substring(start, end);
                if (isWord(entry)) {
                    if (read.add(letters(entry)) && read.size() > MAX_WORDS) {
                        throw new LimitException(
                                Limit.SIZE, "This list has more than 100,000 words, which is the limit.");
                    }
                } else if (!entry.isEmpty() && skipped++ < EXAMPLES) {
                    examples.add(entry.length() > LONGEST_EXAMPLE ? entry.substring(0, LONGEST_EXAMPLE) + "…" : entry);
                }
                start = end + 1;
            }
        }
        List<String> words = new ArrayList<>(read);
        words.sort((first, second) -> {
            meter.spend(1);
            return first.compareTo(second);
        });
        return new WordList(
                words,
                skipped > 0
                        ? Optional.of(note(skipped, examples))
                        : Optional.of("The list is empty.").filter(unused -> words.isEmpty()));
    }

    private static String note(int skipped, List<String> examples) {
        return (skipped == 1 ? "One entry was" : skipped + " entries were") + " skipped: " + String.join(", ", examples)
                + (skipped > EXAMPLES ? " and others" : "")
                + ". A word has 3 to 100 letters from a to z, and is not a Capitalised name.";
    }

    private static boolean isWord(String entry) {
        int small = 0;
        int capital = 0;
        for (int at = 0; at < entry.length(); at++) {
            small += entry.charAt(at) >= 'a' && entry.charAt(at) <= 'z' ? 1 : 0;
            capital += entry.charAt(at) >= 'A' && entry.charAt(at) <= 'Z' ? 1 : 0;
        }
        return Math.max(small, capital) == entry.length() && entry.length() >= SHORTEST && entry.length() <= LONGEST;
    }

    /**
     * The letters in lower case, without spaces.
     *
     * @throws PositionException at anything else
     */
    public static String letters(String typed) {
        String text = Spaces.plain(typed);
        StringBuilder letters = new StringBuilder();
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            if ((c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z')) {
                letters.append(c < 'a' ? (char) (c - 'A' + 'a') : c);
            } else if (c > ' ') {
                throw PositionException.unknown(text, at, "is not a letter from a to z.");
            }
        }
        return letters.toString();
    }
}
