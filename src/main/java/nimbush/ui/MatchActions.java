package nimbush.ui;

import java.util.List;
import nimbush.play.Match;
import nimbush.rules.Move;
import nimbush.rules.Position;

/** Carries out the commands of a game that is being played. {@link MatchControls} reads the game and shows it. */
public final class MatchActions {
    private final MutableState state;
    private final GameHistory games;
    private final MatchControls controls;

    public MatchActions(Position start, MutableState state, Slice slice) {
        this.state = state;
        this.games = GameHistory.follow(state);
        this.controls = new MatchControls(start, state, slice);
    }

    /** The game as it was before any command. */
    public MatchControls controls() {
        return controls;
    }

    /** Whether this action asks for a side, a starter or an opponent that already holds. */
    public static boolean isSelected(Action action, State state) {
        Action level = state.is(Keys.LEVEL, Keys.Level.EASY) ? Keys.LEVEL.to(Keys.Level.EASY) : Keys.LEVEL.reset();
        return action.isAny(Input.SET, MatchCommand.GO_ON_WITH, MatchCommand.RESTART_WITH)
                && List.of(
                                Keys.SIDE.to(state.get(Keys.SIDE)).rest(),
                                Keys.FIRST.to(state.starter()).rest(),
                                level.rest())
                        .contains(action.rest());
    }

    public void play(Move move) {
        if (controls.isPersonsTurn()) {
            games.dropFuture(state);
        }
        record(controls.match().play(move).text());
    }

    /** Moves that are taken back are kept for Redo, until play goes another way. */
    private void record(String moves) {
        String furthest = controls.ahead().isEmpty() ? controls.match().text() : state.get(Keys.LATER);
        state.assign(Keys.MOVES, moves);
        state.set(Keys.LATER, MatchControls.begins(furthest, moves) ? furthest : "");
        state.remove(Keys.HINT);
    }

    public void act(Action action) {
        if (isSelected(action, state)) {
            return;
        }
        if (action.is(Input.ADVANCE)) {
            advance(action.number(0));
        }
        switch (action.among(MatchCommand.values())) {
            case REPLY -> reply(action);
            case TAKE_BACK -> {
                if (controls.undoesReplacement()) {
                    games.step(-1, state);
                } else {
                    takeBack();
                }
            }
            case PUT_BACK -> putBack();
            case REWIND -> rewind(action.number(0));
            case RETRY -> {
                rewind(action.number(0));
                state.turn(Keys.HINT, true);
            }
            case HINT -> state.turn(Keys.HINT, true);
            case RESTART, RESTART_WITH, GO_ON_WITH -> {
                if (!action.is(MatchCommand.GO_ON_WITH)) {
                    state.end(Keys.GAME);
                }
                if (!action.rest().isEmpty()) {
                    state.assign(action);
                }
                games.append(state);
            }
            case NONE -> {}
        }
    }

    private void reply(Action reply) {
        List<String> words = Words.of(reply.rest());
        if (!controls.isPersonsTurn()
                && reply.number(0) == controls.match().history().size()) {
            controls.match().move(words.get(2)).ifPresent(this::play);
            state.set(Keys.UNPROVED, words.get(1).equals(MatchControls.UNPROVED) ? reply.number(0) + 1 : -1);
        }
    }

    private void advance(int direction) {
        if (direction < 0) {
            takeBack();
        } else if (!controls.ahead().isEmpty()) {
            putBack();
        } else {
            controls.choice().ifPresent(best -> play(best.move()));
        }
    }

    private void takeBack() {
        controls.beforeOwnLastMove().ifPresent(earlier -> record(earlier.text()));
    }

    private void putBack() {
        if (!controls.ahead().isEmpty()) {
            List<String> again =
                    controls.ahead().stream().limit(controls.isForTwo() ? 1 : 2).toList();
            record((controls.match().text() + " " + String.join(" ", again)).strip());
        } else if (games.reaches(1)) {
            games.step(1, state);
        }
    }

    private void rewind(int wanted) {
        Match match = controls.match();
        List<String> made = Words.of(match.text());
        int count = Math.max(0, Math.min(made.size(), wanted));
        // Going back to the opponent's turn would only have it move again.
        boolean isPersons = controls.isPerson(
                count % 2 == 0 ? match.starter() : match.starter().opponent());
        record(String.join(" ", made.subList(0, isPersons ? count : Math.max(0, count - 1))));
    }
}
