package nimbush.ui;

import static j2html.TagCreator.each;
import static j2html.TagCreator.p;
import static j2html.TagCreator.span;
import static j2html.TagCreator.text;

import j2html.tags.DomContent;
import j2html.tags.Tag;
import j2html.tags.specialized.ButtonTag;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nimbush.play.Match;
import nimbush.play.Opponent;
import nimbush.rules.Move;
import nimbush.rules.Player;
import nimbush.rules.Position;
import nimbush.rules.PositionException;
import nimbush.theory.Choice;

/**
 * A game in a widget, for any position. The attributes {@code side}, {@code first} and {@code moves} hold it, so a link
 * restores it. Undo takes back moves, and then whatever replaced the game before, which {@link GameHistory} keeps.
 */
public final class MatchControls {
    /** Long enough to see one's own move land before the reply comes. */
    private static final int PAUSE_BEFORE_REPLY = 800;

    private static final String LATER = GameHistory.LATER;

    private final State state;
    private final Slice slice;
    private final GameHistory games;
    private final Match match;
    private final Optional<String> damage;

    /** Replays the moves, as far as they are legal. */
    public MatchControls(Position start, State state, Slice slice) {
        this.state = state;
        this.slice = slice;
        this.games = new GameHistory(state);
        Player starter = state.starter();
        String moves = state.get("moves");
        Match replayed;
        Optional<String> fault = Optional.empty();
        try {
            replayed = Match.replay(start, starter, moves);
        } catch (PositionException e) {
            replayed = Match.replay(start, starter, moves.substring(0, e.offset()));
            fault = Optional.of("The list of moves is damaged. " + e.reason() + " The game is shown up to there.");
        }
        this.match = replayed;
        this.damage = fault;
    }

    /** Ends the game, and keeps who plays and who starts. */
    public static void forget(State state) {
        state.remove("moves", "_hint", "_reply", LATER);
    }

    /** Marks a control that a double click presses once, since its second click would make a move or undo the first. */
    public static <T extends Tag<T>> T once(T control) {
        return control.withData("once", "");
    }

    /** Whether this action asks for one of the {@link #settings}, or an opponent, that already holds. */
    public static boolean isSelected(Action action, State state) {
        String side = state.is("side", "both") || state.is("side", "right") ? state.get("side") : "left";
        return List.of("set", "go-on-with", "restart-with").contains(action.verb())
                && List.of(
                                "side " + side,
                                "first " + OutcomeText.side(state.starter()),
                                state.is("level", "easy") ? "level easy" : "level")
                        .contains(action.rest());
    }

    public Match match() {
        return match;
    }

    private boolean isForTwo() {
        return state.is("side", "both");
    }

    private boolean isPerson(Player player) {
        return isForTwo() || (player == Player.RIGHT) == state.is("side", "right");
    }

    public boolean isPersonsTurn() {
        return isPerson(match.turn());
    }

    public void play(Move move) {
        if (isPersonsTurn()) {
            games.dropFuture();
        }
        record(match.play(move).text());
    }

    /** Moves that are taken back are kept for Redo, until play goes another way. */
    private void record(String moves) {
        String furthest = ahead().isEmpty() ? match.text() : state.get(LATER);
        state.assign("moves", moves);
        state.set(LATER, begins(furthest, moves) ? furthest : "");
        state.remove("_hint");
    }

    private static boolean begins(String whole, String start) {
        return start.isEmpty() || whole.startsWith(start + " ");
    }

    /** The names of the moves that Redo can make again. */
    private List<String> ahead() {
        String made = match.text();
        return begins(state.get(LATER), made) ? Words.of(state.get(LATER).substring(made.length())) : List.of();
    }

    public void act(Action action) {
        if (isSelected(action, state)) {
            return;
        }
        switch (action.verb()) {
            case "reply" -> {
                List<String> words = Words.of(action.rest());
                if (!isPersonsTurn() && action.number(0) == match.history().size()) {
                    match.move(words.get(2)).ifPresent(this::play);
                    state.set("_reply", (action.number(0) + 1) + " " + words.get(1));
                }
            }
            case "take-back" -> {
                if (undoesReplacement()) {
                    games.step(-1);
                } else {
                    takeBack();
                }
            }
            case "put-back" -> {
                if (!ahead().isEmpty()) {
                    List<String> again =
                            ahead().stream().limit(isForTwo() ? 1 : 2).toList();
                    record((match.text() + " " + String.join(" ", again)).strip());
                } else if (games.reaches(1)) {
                    games.step(1);
                }
            }
            case "rewind", "retry" -> {
                List<String> made = Words.of(match.text());
                int count = Math.max(0, Math.min(made.size(), action.number(0)));
                // Going back to the opponent's turn would only have it move again.
                boolean isPersons = isPerson(
                        count % 2 == 0 ? match.starter() : match.starter().opponent());
                record(String.join(" ", made.subList(0, isPersons ? count : Math.max(0, count - 1))));
                if (action.verb().equals("retry")) {
                    state.set("_hint", "wanted");
                }
            }
            case "advance" -> {
                if (action.number(0) < 0) {
                    takeBack();
                } else if (!ahead().isEmpty()) {
                    act(Action.read("put-back"));
                } else {
                    choice().ifPresent(best -> play(best.move()));
                }
            }
            case "hint" -> state.set("_hint", "wanted");
            case "restart", "restart-with", "go-on-with" -> {
                if (!action.verb().equals("go-on-with")) {
                    forget(state);
                }
                if (!action.rest().isEmpty()) {
                    state.assign(action);
                }
                games.append();
            }
            default -> {}
        }
    }

    private void takeBack() {
        beforeOwnLastMove().ifPresent(earlier -> record(earlier.text()));
    }

    /** Whether the last thing that the reader did was to replace another game by this one. */
    private boolean undoesReplacement() {
        int arrival = games.movesOnArrival();
        int left = beforeOwnLastMove().map(earlier -> earlier.history().size()).orElse(-1);
        return games.reaches(-1)
                && (left < 0 || (left < arrival && arrival <= match.history().size()));
    }

    private Optional<Match> beforeOwnLastMove() {
        Optional<Match> earlier = match.undo();
        return earlier.isPresent() && !isPerson(earlier.get().turn())
                ? earlier.get().undo()
                : earlier;
    }

    /** The best move, once it is proved or there is no more time to prove it. */
    private Optional<Choice> choice() {
        Optional<Optional<Choice>> proved = slice.attempt(() -> slice.opponent().choose(match));
        if (proved.isPresent()) {
            return proved.get();
        }
        Optional<Choice> quick = slice.opponent().chooseAtOnce(match);
        return slice.willGoOn() ? quick.filter(choice -> choice.wins()) : quick;
    }

    /** Markup that makes the opponent move, if it is the opponent's turn and it has chosen. */
    public DomContent reply() {
        return reply(PAUSE_BEFORE_REPLY);
    }

    public DomContent reply(int pause) {
        Optional<Move> careless =
                state.is("level", "easy") && !isPersonsTurn() ? Opponent.carelessMove(match) : Optional.empty();
        if (careless.isPresent()) {
            return Ui.next(
                    "reply " + match.history().size() + " careless "
                            + careless.get().name(),
                    pause);
        }
        Optional<Choice> choice = isPersonsTurn() ? Optional.empty() : choice();
        return choice.map(chosen -> Ui.next(
                        "reply " + match.history().size() + (chosen.isProved() ? " proved " : " unproved ")
                                + chosen.move().name(),
                        pause))
                .orElse(each());
    }

    public Optional<Choice> hint() {
        return state.has("_hint") && isPersonsTurn() ? choice() : Optional.empty();
    }

    public DomContent status() {
        Player turn = match.turn();
        if (match.isOver()) {
            Player winner = turn.opponent();
            String you = isForTwo() ? "" : isPerson(winner) ? " You win!" : " You lose.";
            return each(
                    OutcomeText.player(turn, ""),
                    text(" has no move, so "),
                    OutcomeText.player(winner, " wins"),
                    text("." + you));
        }
        if (isForTwo()) {
            return each(OutcomeText.player(turn, ""), text(" to move."));
        }
        return isPerson(turn)
                ? each(text("Your move, as "), OutcomeText.player(turn, ""), text("."))
                : each(OutcomeText.player(turn, ""), text(" is thinking…"));
    }

    public DomContent remarks(Optional<Choice> hint) {
        List<DomContent> remarks = new ArrayList<>();
        damage.ifPresent(reason -> remarks.add(Ui.notice(reason)));
        if (state.is("_reply", match.history().size() + " unproved")) {
            remarks.add(
                    Ui.notice("The opponent could not prove that move in the time it had, so it may be a mistake."));
        }
        hint.ifPresent(choice -> remarks.add(p(
                choice.wins()
                        ? "Hint: the marked move wins."
                        : choice.isProved()
                                ? "No move wins against best play. The marked one gives away least."
                                : "The marked move looks promising, but there was not time to prove it.")));
        return each(remarks.toArray(new DomContent[0]));
    }

    public DomContent buttons() {
        return Ui.group(
                "Game",
                Ui.enabledIf(isPersonsTurn() && !match.isOver(), Ui.button("Hint", "hint")),
                Ui.enabledIf(beforeOwnLastMove().isPresent() || games.reaches(-1), undo()),
                Ui.enabledIf(!ahead().isEmpty() || games.reaches(1), Ui.button("Redo", "put-back"))
                        .withData("undoes", "redo"),
                Ui.enabledIf(!match.history().isEmpty(), once(Ui.button("Start again", "restart"))));
    }

    private ButtonTag undo() {
        return Ui.button("Undo", "take-back")
                .withData("undoes", "undo")
                .withCondTitle(undoesReplacement(), "Bring back the game that this one replaced");
    }

    /** For a widget with no room for the {@link #buttons}: Undo or Redo, while it would bring a game back. */
    public DomContent undoOfRestart() {
        return each(
                undoesReplacement() ? once(undo()) : each(),
                ahead().isEmpty() ? each() : Ui.button("Redo", "put-back").withData("undoes", "redo"));
    }

    /** For a widget with no room for the settings. Either button begins a new game. */
    public DomContent restarts() {
        Player other = match.starter().opponent();
        return each(
                once(Ui.button(
                        "Let " + OutcomeText.name(other) + " start", "restart-with first " + OutcomeText.side(other))),
                match.history().isEmpty() ? each() : once(Ui.button("Start again", "restart")),
                undoOfRestart());
    }

    /** Taking the other side goes on with the game. Changing who starts begins a new one. */
    public List<DomContent> settings() {
        boolean rightStarts = match.starter() == Player.RIGHT;
        return List.of(
                Ui.group(
                        "Your side",
                        span("You play").withClass("quiet"),
                        Ui.toggle("Left", "go-on-with side left", !isForTwo() && isPerson(Player.LEFT)),
                        Ui.toggle("Right", "go-on-with side right", !isForTwo() && isPerson(Player.RIGHT)),
                        Ui.toggle("Two people", "go-on-with side both", isForTwo())),
                Ui.group(
                        "Who starts",
                        Ui.toggle("Left starts", "restart-with first left", !rightStarts),
                        Ui.toggle("Right starts", "restart-with first right", rightStarts)));
    }
}
