package nimbush.benchmark;

import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** Prints the figures in Markdown, a row at a time, as the manual's page on performance has them. */
final class Report {
    private String subject = "";

    /** The first row of a subject begins its table. */
    void row(String subject, List<String> headings, List<String> cells) {
        if (!subject.equals(this.subject)) {
            this.subject = subject;
            System.out.printf("%n## %s%n%n", subject);
            print(headings);
            System.out.println("|" + "---|".repeat(headings.size()));
        }
        print(cells);
    }

    private static void print(List<String> cells) {
        String row = ("| " + String.join(" | ", cells) + " |").replace("|  ", "| ");
        // A narrow column must not part a number from its unit.
        System.out.println(row.replaceAll("(?<=\\d) (?=(ms|s|kB|MB)\\b|×( \\||\\)))", "\u00A0"));
    }

    static String time(double millis) {
        return millis < 1000
                ? String.format(Locale.ROOT, "%.0f ms", millis)
                : String.format(Locale.ROOT, "%.1f s", millis / 1000);
    }

    static String memory(double bytes) {
        return String.format(Locale.ROOT, "%.0f MB", bytes / (1 << 20));
    }

    static String verdict(String target, boolean met) {
        return met ? target : target + ", **missed**";
    }

    static double median(List<Double> times) {
        return times.stream().sorted().toList().get(times.size() / 2);
    }

    static String slowest(List<Double> times) {
        return time(Collections.max(times));
    }
}
