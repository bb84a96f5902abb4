package nimbush.games.ghost;

import j2html.tags.DomContent;
import java.util.List;
import java.util.Optional;
import nimbush.draw.board.BoardFigure;
import nimbush.play.Component;
import nimbush.rules.Move;
import nimbush.rules.PositionException;
import nimbush.ui.Action;
import nimbush.ui.Command;
import nimbush.ui.Words;
import nimbush.ui.board.EditorControls;
import nimbush.ui.board.GameBoard;

/** The board of Ghost, whose editor takes a list of words and the letters so far. */
public record GhostBoard(Ghost ghost, Component component) implements GameBoard {
    enum Change implements Command {
        WORDS,
        LETTERS
    }

    public static final String EXAMPLE =
            "ghost ghoul gloom glow goblin grave grim haunt hollow howl mask midnight mist moon shade shadow shiver spell"
                    + " spirit spook";

    private static final int MOST_LISTED = 24;

    @Override
    public String title() {
        return "Ghost";
    }

    @Override
    public String rules() {
        return "Either player adds a letter that keeps the start of a word and completes none.";
    }

    @Override
    public String remark() {
        List<String> words = ghost.reachable();
        return words.isEmpty()
                ? "The list has no words."
                : Words.count(words.size(), "word") + ": "
                        + String.join(", ", words.subList(0, Math.min(words.size(), MOST_LISTED)))
                        + (words.size() > MOST_LISTED ? ", …" : ".");
    }

    @Override
    public BoardFigure figure() {
        return new GhostFigure(ghost, component.moves());
    }

    @Override
    public String describe(Move move) {
        return "add “" + move.name() + "”" + (ghost.letters().isEmpty() ? "" : " to “" + ghost.letters() + "”");
    }

    @Override
    public List<DomContent> editor(EditorControls controls) {
        return List.of(
                controls.sheet("Paste a list of words", Change.WORDS),
                controls.field("Letters so far", Change.LETTERS),
                controls.button("The example list", Change.WORDS.with(EXAMPLE)));
    }

    @Override
    public Optional<Command> dependent(Action change) {
        return change.is(Change.WORDS) ? Optional.of(Change.LETTERS) : Optional.empty();
    }

    @Override
    public List<Command> fields() {
        return List.of(Change.WORDS, Change.LETTERS);
    }

    @Override
    public String text(Command field) {
        return field == Change.WORDS ? String.join(" ", ghost.list().words()) : ghost.letters();
    }

    @Override
    public Optional<String> changed(Action change) {
        if (change.is(Change.LETTERS)) {
            return Optional.of(Ghost.from(ghost.list(), change.rest()).text());
        }
        WordList list = WordList.read(change.rest());
        if (list.words().isEmpty()) {
            throw new PositionException(
                    "That has no words, so the list was kept. " + list.note().orElse(""), 0, 0);
        }
        return Optional.of(new Ghost(list, "").text());
    }

    @Override
    public Optional<String> noteOn(Action change) {
        return change.is(Change.WORDS) ? WordList.read(change.rest()).note() : Optional.empty();
    }
}
