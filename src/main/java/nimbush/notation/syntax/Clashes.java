package nimbush.notation.syntax;

import java.util.ArrayList;
import java.util.List;
import nimbush.math.Budget;

/**
 * The places where an input could have meant something else. Each kind of clash gives one note, whose alternative
 * rewrites all the places of that kind: someone who meant the other reading once meant it throughout.
 */
public final class Clashes {
    /** A kind of clash, with the reading that is taken. */
    enum Clash {
        STAR_MULTIPLIES("a product"),
        STAR_ADDS("a number plus a nimber"),
        STAR_BEFORE_MINUS("a product"),
        DOUBLE_STAR("a multiple of a nimber"),
        NIMBER_TIMES_INTEGER("a multiple of a nimber"),
        ARROW_ADDS("a sum"),
        ARROW_MULTIPLIES("a multiple"),
        MULTIPLE_OF_ARROW_STAR("a multiple of the arrow and the star together"),
        NIM_POWER("a power in the field of nimbers"),
        CARET_RAISES("a power"),
        FRACTION_MULTIPLIES("a fraction times what follows it"),
        PLUS_MINUS("plus or minus"),
        EULERS_NUMBER("arithmetic with the number e"),
        ENDLESS_NINES("the real number that its digits approach");

        private final String reading;

        Clash(String reading) {
            this.reading = reading;
        }
    }

    /** Replaces a stretch of the input, which may be empty. */
    public record Edit(int start, int end, String replacement) {
        public static Edit insert(int at, String text) {
            return new Edit(at, at, text);
        }

        public String applyTo(String input) {
            return input.substring(0, start) + replacement + input.substring(end);
        }
    }

    /** What was read, and the whole input rewritten to mean the other thing. */
    public record Alternative(String message, String input) {}

    private record Place(Clash clash, Span span, List<Edit> edits) {}

    private final List<Place> places = new ArrayList<>();

    void add(Clash clash, Span span, Edit... edits) {
        places.add(new Place(clash, span, List.of(edits)));
    }

    public void addAll(Clashes other) {
        places.addAll(other.places);
    }

    public List<Alternative> alternatives(String input, Budget budget) {
        List<Alternative> alternatives = new ArrayList<>();
        for (Clash clash : Clash.values()) {
            List<Place> found = new ArrayList<>();
            List<Edit> edits = new ArrayList<>();
            for (Place place : places) {
                budget.spend();
                if (place.clash == clash) {
                    found.add(place);
                    edits.addAll(place.edits);
                }
            }
            if (!found.isEmpty()) {
                Place first = found.get(0);
                String message = first.span.excerpt(input) + " is read as " + clash.reading + ". It could also mean "
                        + Span.shorten(rewrite(input, first.span, first.edits, budget))
                        + (clash == Clash.ENDLESS_NINES ? ", which is less by 1/ω." : ".");
                alternatives.add(new Alternative(message, rewrite(input, edits, budget)));
            }
        }
        return alternatives;
    }

    /** The input with these edits, which must not overlap. */
    public static String rewrite(String input, List<Edit> edits, Budget budget) {
        return rewrite(input, new Span(0, input.length()), edits, budget);
    }

    private static String rewrite(String input, Span span, List<Edit> edits, Budget budget) {
        List<Edit> ordered = new ArrayList<>(edits);
        ordered.sort((a, b) -> {
            budget.spend();
            return Integer.compare(a.start + a.end, b.start + b.end);
        });
        StringBuilder rewritten = new StringBuilder();
        int at = span.start();
        for (Edit edit : ordered) {
            budget.spend();
            rewritten.append(input, at, edit.start).append(edit.replacement);
            at = edit.end;
        }
        return rewritten.append(input, at, span.end()).toString();
    }
}
