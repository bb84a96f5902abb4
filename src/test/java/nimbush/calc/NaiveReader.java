package nimbush.calc;

import java.text.Normalizer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nimbush.calc.NaiveGames.Node;

/** Reads the text of a short game into its canonical form, and lists whatever had to be simplified on the way. */
final class NaiveReader {
    record Reading(Node form, List<String> flaws) {}

    /** Terms of one kind could have been collected. */
    private record Term(String kind, Node form) {}

    private static final String BRACES = "braces";

    private final NaiveGames games;
    private final String text;
    private final List<String> flaws = new ArrayList<>();
    private int at;
    private MatchResult token;

    private NaiveReader(NaiveGames games, String text) {
        this.games = games;
        this.text = Normalizer.normalize(text, Normalizer.Form.NFKC)
                .replaceAll("↑(\\d)", "^<$1>")
                .replace("↑", "^")
                .replace("star", "*")
                .replace(" ", "");
    }

    static Reading read(String text, NaiveGames games) {
        NaiveReader reader = new NaiveReader(games, text.contains("||") ? withSingleBars(text) : text);
        Node form = reader.sum();
        reader.expect("$");
        return new Reading(form, reader.flaws);
    }

    /** Writes {a|b||c} as {{a|b}|c}. Each pair of braces is rewritten as it closes. */
    private static String withSingleBars(String text) {
        StringBuilder out = new StringBuilder();
        Deque<Integer> opened = new ArrayDeque<>();
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) == '{') {
                opened.push(out.length());
            } else if (text.charAt(i) == '}') {
                int start = opened.pop();
                String inside = out.substring(start);
                String form = splitAtLongestBar(inside);
                // Braces with no bar list the options of a switch.
                out.replace(start, out.length(), form.equals(inside) ? "(" + inside + ")" : form);
            } else {
                out.append(text.charAt(i));
            }
        }
        return out.toString();
    }

    private static String splitAtLongestBar(String inside) {
        int depth = 0;
        int run = 0;
        int longest = 0;
        int end = 0;
        for (int i = 0; i < inside.length(); i++) {
            char c = inside.charAt(i);
            depth += c == '{' ? 1 : c == '}' ? -1 : 0;
            run = c == '|' && depth == 0 ? run + 1 : 0;
            if (run > longest) {
                longest = run;
                end = i + 1;
            }
        }
        return longest == 0
                ? inside
                : "{" + splitAtLongestBar(inside.substring(0, end - longest)) + "|"
                        + splitAtLongestBar(inside.substring(end)) + "}";
    }

    private boolean take(String pattern) {
        Matcher matcher = Pattern.compile(pattern).matcher(text).region(at, text.length());
        if (!matcher.lookingAt()) {
            return false;
        }
        token = matcher.toMatchResult();
        at = matcher.end();
        return true;
    }

    private void expect(String pattern) {
        if (!take(pattern)) {
            throw new AssertionError("Cannot read " + text + " at " + at);
        }
    }

    private int count(int group) {
        return token.group(group) == null ? 1 : Integer.parseInt(token.group(group));
    }

    private Node sum() {
        Term first = term();
        Node sum = first.form;
        Set<String> kinds = new HashSet<>(Set.of(first.kind));
        while (take("\\+|(?=[-*])")) {
            Term next = term();
            if (!kinds.add(next.kind)
                    || kinds.contains(BRACES)
                    || first.form == games.zero
                    || next.form == games.zero) {
                flaws.add("a sum that is not worked out");
            }
            sum = games.add(sum, next.form);
        }
        return sum;
    }

    private Term term() {
        if (take("\\+-")) {
            Set<Node> options = take("\\(") ? options("\\)") : Set.of(term().form);
            return braces(options, games.negate(options));
        } else if (take("\\{")) {
            return braces(options("\\|"), options("}"));
        } else if (take("-")) {
            Term term = term();
            return new Term(term.kind, games.negate(term.form));
        } else if (take("\\(")) {
            return new Term(BRACES, closed());
        } else if (take("tiny\\(")) {
            return new Term("tiny", games.tiny(closed()));
        } else if (take("miny\\(")) {
            return new Term("tiny", games.negate(games.tiny(closed())));
        } else if (take("\\*(\\d+)?")) {
            return new Term("nimber", games.nimber(count(1)));
        } else if (take("(?:(\\d+)\\*)?(\\^+|v+)(\\d+)?(?:<(\\d+)>|\\[(\\d+)])?")) {
            Node unit = token.group(5) == null ? games.up(count(4)) : games.upsThrough(count(5));
            Node ups = games.times(count(1) * token.group(2).length() * count(3), unit);
            return new Term("up " + count(4), token.group(2).startsWith("v") ? games.negate(ups) : ups);
        }
        expect("(\\d+)(?:/(\\d+))?");
        if (Integer.bitCount(count(2)) != 1) {
            throw new AssertionError(token.group() + " is not a short game");
        } else if (token.group(2) != null && (count(1) % 2 == 0 || count(2) == 1)) {
            flaws.add("a fraction that is not in lowest terms");
        }
        return new Term("number", games.number(count(1), count(2)));
    }

    private Node closed() {
        Node inside = sum();
        expect("\\)");
        return inside;
    }

    private Set<Node> options(String end) {
        Set<Node> options = new LinkedHashSet<>();
        while (!take(end)) {
            if (!options.isEmpty()) {
                expect(",");
            }
            if (!options.add(sum())) {
                flaws.add("a repeated option");
            }
        }
        return options;
    }

    private Term braces(Set<Node> left, Set<Node> right) {
        Node form = games.form(left, right);
        games.flaw(form).ifPresent(flaw -> flaws.add(flaw.name()));
        return new Term(BRACES, games.simplify(form));
    }
}
