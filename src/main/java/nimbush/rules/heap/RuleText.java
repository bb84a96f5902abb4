package nimbush.rules.heap;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import nimbush.math.LimitException;
import nimbush.math.LimitException.Limit;
import nimbush.rules.PositionException;
import nimbush.rules.Spaces;

/** Reads the rule of a heap game: a subtraction set, an octal code or a name. */
public final class RuleText {
    public static final int MAX_MEMBER = 10_000_000;
    public static final int MAX_MEMBERS = 10_000;
    public static final int MAX_DIGITS = 1000;

    private static final String EXAMPLES =
            " A rule looks like \"1,2,3\", \"powers of 4\", \"squares\", \"0.77\", \"kayles\" or \"grundy\".";
    private static final String POINTS = ".·⋅•";
    private static final String DASHES = "-–−";
    private static final String SEPARATORS = ",;{}[]()\\$，、";
    private static final List<String> CONJUNCTIONS = List.of("or", "and");

    private record Named(String name, Rule rule, List<String> spellings) {}

    private static final List<Named> NAMES = List.of(
            new Named("Kayles", new Octal("077"), List.of("kayles")),
            new Named("Dawson’s Kayles", new Octal("007"), List.of("dawsonskayles", "dawsonkayles", "dawson")),
            new Named("Dawson’s Chess", new Octal("0137"), List.of("dawsonschess", "dawsonchess")),
            new Named("Treblecross", new Octal("0007"), List.of("treblecross")),
            new Named("Officers", new Octal("06"), List.of("officers")),
            new Named("Grundy’s game", new UnequalSplit(), List.of("grundy", "grundys", "grundysgame", "grundygame")),
            new Named("Subtract a square", new Subtraction.Squares(), List.of("squares", "square", "subtractasquare")));

    private final String text;
    private int at;

    private RuleText(String text) {
        this.text = text;
    }

    /**
     * The rule that the text names, in any letter case and with any usual separators.
     *
     * @throws PositionException at the fault, with a rule that can be read
     * @throws LimitException if the set or the code is too large
     */
    public static Rule read(String text) {
        return new RuleText(Spaces.plain(text)).rule();
    }

    /** What the books call this game, if it has a name. */
    public static Optional<String> name(Rule rule) {
        for (Named named : NAMES) {
            if (named.rule.equals(rule)) {
                return Optional.of(named.name);
            }
        }
        return Optional.empty();
    }

    private Rule rule() {
        StringBuilder letters = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if ((c | ' ') >= 'a' && (c | ' ') <= 'z') {
                letters.append((char) (c | ' '));
            }
        }
        String word = letters.toString();
        if (word.equals("powersof") || word.equals("powerof") || word.equals("powers")) {
            return powers();
        }
        for (Named named : NAMES) {
            if (named.spellings.contains(word) && !skipToDigit()) {
                return named.rule;
            }
        }
        at = 0;
        if (word.equals("nim")) {
            throw isNim();
        }
        if (!word.isEmpty() && !word.endsWith("dots") && !CONJUNCTIONS.contains(word)) {
            throw fault("No heap game is called “" + text.trim() + "”." + EXAMPLES, 0, text.length());
        }
        return hasLonePoint() ? octal() : set();
    }

    private Rule powers() {
        int base = skipToDigit() && (at == 0 || DASHES.indexOf(text.charAt(at - 1)) < 0) ? number() : 0;
        if (base < 2 || skipToDigit()) {
            throw fault("Powers need one whole base of at least 2, as in \"powers of 4\".", 0, text.length());
        }
        return new Subtraction.Powers(base);
    }

    /** Whether the first thing after any digits is a point that does not begin an ellipsis. */
    private boolean hasLonePoint() {
        int i = 0;
        while (i < text.length() && (isDigit(i) || isSpace(i))) {
            i++;
        }
        return isAmong(POINTS, i) && !isAmong(POINTS, i + 1);
    }

    private Rule octal() {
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

    private Rule set() {
        List<Integer> members = new ArrayList<>();
        for (skipSeparators(); at < text.length(); skipSeparators()) {
            int start = at;
            if (isDigit(at)) {
                add(members, member());
            } else if (members.isEmpty()) {
                throw unexpected();
            } else if (skipEllipsis()) {
                boolean inList = !isDigit(start - 1);
                skipSeparators();
                if (at == text.length()) {
                    return endless(members);
                }
                int last = members.size() - 1;
                addRange(members, inList && last > 0 ? members.get(last) - members.get(last - 1) : 1, start);
            } else if (isAmong(DASHES, at) && isDigit(at - 1)) {
                at++;
                addRange(members, 1, start);
            } else {
                throw unexpected();
            }
        }
        if (members.isEmpty()) {
            throw fault("The rule is empty." + EXAMPLES, 0, text.length());
        }
        Collections.sort(members);
        List<Integer> distinct = new ArrayList<>();
        for (int member : members) {
            if (distinct.isEmpty() || distinct.get(distinct.size() - 1) < member) {
                distinct.add(member);
            }
        }
        return new Subtraction.Finite(distinct);
    }

    private void addRange(List<Integer> members, int step, int start) {
        int from = members.get(members.size() - 1);
        int to = isDigit(at) ? member() : 0;
        if (step <= 0 || to <= from || (to - from) % step != 0) {
            throw fault("A range rises by equal steps to its last member, as in \"1,3,...,9\".", start, at);
        }
        for (int member = from + step; member <= to; member += step) {
            add(members, member);
        }
    }

    private static void add(List<Integer> members, int member) {
        if (members.size() == MAX_MEMBERS) {
            throw new LimitException(Limit.SIZE, "This set has more than 10,000 members, which is the limit.");
        }
        members.add(member);
    }

    private Rule endless(List<Integer> members) {
        if (members.size() > 2) {
            int last = members.get(members.size() - 1);
            for (Subtraction rule :
                    List.of(new Subtraction.Squares(), new Subtraction.Powers(Math.max(2, members.get(1))))) {
                if (rule.membersUpTo(last).equals(members)) {
                    return rule;
                }
            }
            if (last == members.size()) {
                throw isNim();
            }
        }
        throw fault(
                "An endless set must show at least three squares or powers, from 1, as in \"1,4,9,...\" or"
                        + " \"1,2,4,8,...\".",
                0,
                text.length());
    }

    private int member() {
        int start = at;
        int member = number();
        if (member == 0) {
            throw fault(
                    "A move takes at least one counter, as in \"1,2,3\". An octal code has a point: \"0.77\".",
                    start,
                    at);
        }
        return member;
    }

    private int number() {
        int number = 0;
        for (; isDigit(at); at++) {
            number = 10 * number + text.charAt(at) - '0';
            if (number > MAX_MEMBER) {
                throw new LimitException(Limit.SIZE, "This rule has a number above 10,000,000, which is the limit.");
            }
        }
        return number;
    }

    private boolean skipEllipsis() {
        for (String ellipsis : List.of("...", "..", "…", "⋯", "ldots", "cdots", "dots")) {
            if (text.startsWith(ellipsis, at)) {
                at += ellipsis.length();
                return true;
            }
        }
        return false;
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

    private PositionException isNim() {
        return fault("Taking any number of counters is Nim, which is written nim(3, 4, 5).", 0, text.length());
    }

    private PositionException unexpected() {
        return fault("A subtraction set holds positive whole numbers." + EXAMPLES, at, at + 1);
    }

    private static PositionException fault(String reason, int start, int end) {
        return new PositionException(reason, start, end - start);
    }
}
