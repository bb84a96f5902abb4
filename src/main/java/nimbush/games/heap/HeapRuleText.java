package nimbush.games.heap;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nimbush.base.Budget;
import nimbush.base.LimitException;
import nimbush.base.LimitException.Limit;
import nimbush.base.PastedText;
import nimbush.number.Rational;
import nimbush.number.surreal.RuleFitter;
import nimbush.number.surreal.Sequence;
import nimbush.number.surreal.SequenceRange;
import nimbush.number.surreal.Surreal;
import nimbush.rules.PositionException;
import nimbush.rules.TextCursor;

/** Reads the rule of a heap game: a subtraction set, an octal code or a name. */
public final class HeapRuleText {

    public static final int MAX_DIGITS = 1000;

    static final String IS_NIM = "Taking any number of counters is Nim, which is written nim(3, 4, 5).";

    private static final String EXAMPLES =
            " A rule looks like \"1,2,3\", \"powers of 4\", \"squares\", \"0.77\", \"kayles\" or \"grundy\".";
    private static final String POINTS = ".·⋅•";
    private static final String DASHES = "-–−";
    private static final String SEPARATORS = ",;{}[]()\\$，、";
    private static final List<String> CONJUNCTIONS = List.of("or", "and");
    private static final List<String> ELLIPSES =
            List.of("...", ". . .", "..", "…", "⋯", "· · ·", "···", "ldots", "cdots", "dotsc", "dots");

    /** What may stand before a set, as in S(2,5,6) and S = {2,5,6}. */
    private static final List<String> SET_NAMES = List.of("subtractionset", "subtraction", "subtract", "s");

    /**
     * A rule, with what was guessed in reading it.
     *
     * @param ranges what its ellipses stand for, where that is more than counting, each with any others that fit
     * @param doubt the end of a sentence that begins "This is read"
     */
    public record Reading(
            HeapRule rule, List<List<SequenceRange>> ranges, Optional<Sequence> endless, Optional<String> doubt) {}

    private final String text;
    private final Budget budget;
    private final List<List<SequenceRange>> ranges = new ArrayList<>();
    private Optional<Sequence> endless = Optional.empty();
    private Optional<String> doubt = Optional.empty();
    private int at;

    private HeapRuleText(String text, Budget budget) {
        this.budget = budget;
        this.text = text;
    }

    /**
     * The rule that the text names, in any letter case and with any usual separators.
     *
     * @throws PositionException at the fault, with a rule that can be read
     * @throws LimitException if the set or the code is too large
     */
    public static HeapRule read(String text) {
        return read(text, new Budget()).rule();
    }

    /** The same, with what the reader should be told. */
    public static Reading read(String text, Budget budget) {
        HeapRuleText reader = new HeapRuleText(PastedText.cleanInPlace(text), budget);
        return new Reading(reader.rule(), reader.ranges, reader.endless, reader.doubt);
    }

    /** One rule for both players, or a subtraction set for each, with Left's before a bar. */
    static List<Reading> readSides(String text, Budget budget) {
        String clean = PastedText.cleanInPlace(text);
        int bar = clean.indexOf('|');
        if (bar < 0) {
            return List.of(read(text, budget));
        }
        int second = clean.indexOf('|', bar + 1);
        if (second >= 0) {
            throw fault("One bar parts Left’s set from Right’s, as in \"1,2 | 1,3\".", second, second + 1);
        }
        return List.of(side(clean, 0, bar, budget), side(clean, bar + 1, clean.length(), budget));
    }

    private static Reading side(String text, int start, int end, Budget budget) {
        String side = text.substring(start, end);
        try {
            if (!side.isBlank()) {
                Reading reading = read(side, budget);
                if (reading.rule instanceof Subtraction) {
                    // An octal code could not have been meant here.
                    return new Reading(reading.rule, reading.ranges, reading.endless, Optional.empty());
                }
            }
        } catch (PositionException e) {
            throw new PositionException(e.reason(), start + e.offset(), e.length());
        }
        throw fault("Each side of the bar needs a subtraction set, as in \"1,2 | 1,3\".", start, end);
    }

    private HeapRule rule() {
        StringBuilder letters = new StringBuilder();
        for (TextCursor cursor = new TextCursor(text); !cursor.atEnd(); cursor.next()) {
            letters.append(cursor.word());
        }
        String word = letters.toString();
        if (word.equals("powersof") || word.equals("powerof") || word.equals("powers")) {
            return powers();
        }
        if (text.indexOf('|') >= 0) {
            throw fault(
                    "A bar gives the players different moves, so these heaps have no Grundy values.",
                    text.indexOf('|'),
                    text.indexOf('|') + 1);
        } else if (word.startsWith("allbut") || word.startsWith("allexcept")) {
            return allBut();
        }
        Optional<HeapRule> named = NamedHeapRules.spelt(word);
        if (named.isPresent() && !skipToDigit()) {
            if (word.equals("dawson")) {
                doubt = Optional.of(
                        "as Dawson’s Kayles, 0.07. The other game of that name is \"dawson's chess\", 0.137.");
            }
            return named.get();
        }
        at = 0;
        if (word.equals("nim")) {
            throw fault(IS_NIM, 0, text.length());
        }
        String rest = word;
        for (String name : SET_NAMES) {
            if (rest.equals(word) && word.startsWith(name)) {
                rest = word.substring(name.length());
            }
        }
        if (!rest.equals(word)) {
            skipToDigit();
        }
        for (String filler : List.of("ldots", "cdots", "dotsc", "dots", "or", "and")) {
            rest = rest.replace(filler, "");
        }
        if (!rest.isEmpty()) {
            throw fault("No heap game is called “" + text.trim() + "”." + EXAMPLES, 0, text.length());
        }
        return at == 0 && hasLonePoint() ? octal() : set();
    }

    private HeapRule powers() {
        int base = skipToDigit() && (at == 0 || DASHES.indexOf(text.charAt(at - 1)) < 0) ? number() : 0;
        if (base < 2 || skipToDigit()) {
            throw fault("Powers need one whole base of at least 2, as in \"powers of 4\".", 0, text.length());
        }
        return new Subtraction.Powers(base);
    }

    private HeapRule allBut() {
        // Both "but" and "except" end at the first t.
        while (!isAmong("tT", at)) {
            at++;
        }
        at += isAmong(":", at + 1) ? 2 : 1;
        int start = at;
        if (skipToDigit()) {
            at = start;
            if (set() instanceof Subtraction.Finite barred) {
                return new Subtraction.AllBut(barred);
            }
        }
        throw fault("List the numbers that may not be taken, finitely many, as in \"all but 2,3\".", 0, text.length());
    }

    /** Whether the first thing after any digits is a point that does not begin an ellipsis. */
    private boolean hasLonePoint() {
        int i = 0;
        while (i < text.length() && (isDigit(i) || isSpace(i))) {
            i++;
        }
        return isAmong(POINTS, i) && ellipsisEnd(i) == i;
    }

    private HeapRule octal() {
        skipSpaces();
        int start = at;
        int whole = isDigit(at) ? number() : 0;
        if (whole != 0 && whole != 4) {
            throw fault("An octal code begins with 0 or 4, as in \"0.77\". A set has commas: \"1,2,3\".", start, at);
        }
        skipSpaces();
        if (!isAmong(POINTS, at)) {
            throw unexpected();
        }
        StringBuilder digits = new StringBuilder().append(whole);
        for (at++; at < text.length(); at++) {
            if (isDigit(at) && text.charAt(at) < '8') {
                digits.append(text.charAt(at));
            } else if (!isSpace(at)) {
                throw fault("An octal code has finitely many digits, each from 0 to 7, as in \"0.77\".", at, at + 1);
            }
        }
        if (digits.length() == 1 && whole == 0) {
            throw fault("An octal code needs digits after its point, as in \"0.77\".", 0, text.length());
        }
        while (digits.length() > 1 && digits.charAt(digits.length() - 1) == '0') {
            digits.setLength(digits.length() - 1);
        }
        if (digits.length() - 1 > MAX_DIGITS) {
            throw new LimitException(Limit.SIZE, "This octal code has more than 1,000 digits, which is the limit.");
        }
        return new Octal(digits.toString());
    }

    private HeapRule set() {
        List<Integer> members = new ArrayList<>();
        // Where the terms begin that the next ellipsis goes on from.
        int run = 0;
        for (skipSeparators(); at < text.length(); skipSeparators()) {
            int start = at;
            if (isDigit(at)) {
                members.add(member());
            } else if (members.isEmpty()) {
                throw unexpected();
            } else if (ellipsisEnd(at) > at) {
                at = ellipsisEnd(at);
                skipSeparators();
                if (at == text.length() || isLastPoint()) {
                    return endless(members);
                }
                addRange(members, run, start);
                run = members.size() - 1;
            } else if (isAmong(DASHES, at) && isDigit(at - 1)) {
                at++;
                addRange(members, members.size() - 1, start);
                run = members.size() - 1;
            } else if (isLastPoint()) {
                at = text.length();
            } else {
                throw unexpected();
            }
            SubtractionSets.requireRoom(members.size());
        }
        if (members.isEmpty()) {
            throw fault("The rule is empty." + EXAMPLES, 0, text.length());
        }
        String only = text.strip();
        if (only.length() > 1
                && only.equals(members.get(0).toString())
                && !only.endsWith("0")
                && !only.contains("8")
                && !only.contains("9")) {
            doubt = Optional.of("as a subtraction set of one number. An octal code has a point: \"0." + only + "\".");
        }
        return SubtractionSets.finite(members);
    }

    private boolean isLastPoint() {
        return text.charAt(at) == '.' && text.substring(at + 1).isBlank();
    }

    /** Adds the members up to the one that comes next, by the rule of those from this index on. */
    private void addRange(List<Integer> members, int run, int start) {
        if (!isDigit(at)) {
            throw fault("A range needs its last member, as in \"1-3\" or \"1,3,...,9\".", start, at);
        }
        List<Integer> after = new ArrayList<>(List.of(member()));
        int end = at;
        boolean counts = run == members.size() - 1;
        skipSeparators();
        if (isDigit(at) && !isAmong(DASHES, start)) {
            after.add(member());
        }
        at = end;
        List<SequenceRange> found =
                SequenceRange.between(numbers(members.subList(run, members.size())), numbers(after));
        if (found.isEmpty()
                || (counts && isAmong(DASHES, start) && !found.get(0).rule().rises())) {
            throw fault(
                    "No rule that the members before this range prove leads to its last one. Write one more of them, as in \"1,2,4,...,64\", or write them all out.",
                    start,
                    end);
        } else if (found.size() > 1 && !found.get(0).isPlain()) {
            throw fault(
                    "These members could go on with "
                            + SubtractionSets.member(found.get(0).next()) + " or with "
                            + SubtractionSets.member(found.get(1).next()) + ". Write one more before the dots.",
                    start,
                    end);
        }
        SequenceRange range = found.get(0);
        SubtractionSets.requireRoom(members.size() + range.last() - range.shown());
        if (counts && after.size() == 1 && range.rule().rises()) {
            for (int member = members.get(run) + 1; member < after.get(0); member++) {
                members.add(member);
            }
        } else {
            range.omitted().forEach(member -> members.add(SubtractionSets.member(member)));
        }
        members.add(after.get(0));
        if (!counts || (after.size() > 1)) {
            ranges.add(found);
        }
    }

    private List<Surreal> numbers(List<Integer> members) {
        return members.stream()
                .map(member -> Surreal.of(budget, Rational.of(member)))
                .toList();
    }

    private HeapRule endless(List<Integer> members) {
        endless = RuleFitter.rule(numbers(members));
        try {
            return SubtractionSets.endless(
                    members,
                    endless.orElseThrow(() -> fault(
                            "These members prove no difference, ratio, squares or cubes, as \"1,3,5,...\" does. Show one more if they are few, or else list all up to the largest heap.",
                            0,
                            0)));
        } catch (PositionException e) {
            throw fault(e.reason(), 0, text.length());
        }
    }

    private int member() {
        int start = at;
        int member = number();
        if (text.charAt(start) == '0') {
            throw fault(
                    (member == 0 && at == start + 1
                                    ? "A move takes at least one counter"
                                    : "A member of a set has no leading zero")
                            + ", as in \"1,2,3\". An octal code has a point: \"0.77\".",
                    start,
                    at);
        }
        return member;
    }

    private int number() {
        int number = 0;
        for (; isDigit(at); at++) {
            number = 10 * number + text.charAt(at) - '0';
            if (number > SubtractionSets.MAX_MEMBER) {
                throw SubtractionSets.tooLarge();
            }
        }
        return number;
    }

    /** Where the ellipsis that starts here ends, or else that same place. */
    private int ellipsisEnd(int from) {
        for (String ellipsis : ELLIPSES) {
            if (text.startsWith(ellipsis, from)) {
                return from + ellipsis.length();
            }
        }
        return from;
    }

    private boolean skipToDigit() {
        while (at < text.length() && !isDigit(at)) {
            at++;
        }
        return at < text.length();
    }

    private void skipSpaces() {
        while (isSpace(at)) {
            at++;
        }
    }

    private void skipSeparators() {
        while (isSpace(at) || isAmong(SEPARATORS, at)) {
            at++;
            if (at < text.length() && text.charAt(at) >= 'A') {
                for (String word : CONJUNCTIONS) {
                    at += text.regionMatches(true, at, word, 0, word.length()) ? word.length() : 0;
                }
            }
        }
    }

    private boolean isDigit(int i) {
        return isAmong("0123456789", i);
    }

    private boolean isSpace(int i) {
        return isAmong(" \t\r\n", i);
    }

    private boolean isAmong(String characters, int i) {
        return i < text.length() && characters.indexOf(text.charAt(i)) >= 0;
    }

    private PositionException unexpected() {
        return fault("A subtraction set holds positive whole numbers." + EXAMPLES, at, at + 1);
    }

    private static PositionException fault(String reason, int start, int end) {
        return new PositionException(reason, start, end - start);
    }
}
