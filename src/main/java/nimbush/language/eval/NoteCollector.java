package nimbush.language.eval;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import nimbush.base.Budget;
import nimbush.language.syntax.Clashes;
import nimbush.language.syntax.Clashes.Clash;
import nimbush.language.syntax.Span;

/** What the reader should know about how one text was read: its clashes, the rules guessed for it, and other remarks. */
final class NoteCollector {
    /** Past this many clashes, writing them out again would hold up an answer that has run out of time. */
    private static final int QUICK_TO_WRITE = 1000;

    private final Map<Span, GuessedRule> guesses = new LinkedHashMap<>();
    private final Set<String> remarks = new LinkedHashSet<>();
    private String text = "";
    private Clashes clashes = new Clashes();
    private List<Clashes.Alternative> written = List.of();
    private int clashesWritten;

    /** Forgets all so far, which belongs to another text. */
    void start(String text, Clashes clashes) {
        this.text = text;
        this.clashes = clashes;
        guesses.clear();
        remarks.clear();
        written = List.of();
        clashesWritten = 0;
    }

    String text() {
        return text;
    }

    Clashes clashes() {
        return clashes;
    }

    void guess(GuessedRule guess) {
        guesses.put(guess.span(), guess);
    }

    void remark(String sentence) {
        remarks.add(sentence);
    }

    List<GuessedRule> guesses() {
        return new ArrayList<>(guesses.values());
    }

    /** Writes out the other readings that are known by now. */
    void write(Budget budget) {
        if (clashesWritten != clashes.size()) {
            written = clashes.alternatives(text, budget);
            clashesWritten = clashes.size();
        }
    }

    /** All the notes, less those of this kind if there is one. It spends no budget. */
    List<Note> all(Optional<Clash> leftOut) {
        if (clashes.size() <= QUICK_TO_WRITE) {
            write(new Budget());
        }
        List<Note> all = new ArrayList<>();
        for (Clashes.Alternative other : written) {
            if (!leftOut.equals(Optional.of(other.clash()))) {
                all.add(new Note(other.message(), other.input()));
            }
        }
        guesses.values().forEach(guess -> all.add(new Note(guess.message(text), Optional.empty())));
        remarks.forEach(remark -> all.add(new Note(remark, Optional.empty())));
        return all;
    }
}
