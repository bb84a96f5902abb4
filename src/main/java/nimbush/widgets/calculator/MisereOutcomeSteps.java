package nimbush.widgets.calculator;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import nimbush.base.IntTuple;
import nimbush.games.hackenbush.rules.GroundCount;
import nimbush.language.display.Display;
import nimbush.number.ordinal.Ordinal;
import nimbush.rules.Move;
import nimbush.rules.Player;
import nimbush.rules.Position;
import nimbush.theory.Choice;
import nimbush.theory.PartIndex;
import nimbush.theory.misere.MisereGame;
import nimbush.theory.misere.MiserePlay;
import nimbush.ui.OutcomeText;

/** Who wins when the last move loses: by the rule for Nim where that holds, and otherwise by trying the moves. */
record MisereOutcomeSteps(Working working, String fold) {
    private static final int SIGNS_IN_A_NAME = 60;

    private MiserePlay theory() {
        return new MiserePlay(working.slice.tables());
    }

    private Display name(Position position) {
        return new PositionNames(working.slice).of(position).folded(SIGNS_IN_A_NAME);
    }

    void explain(Position game, List<Player> starters) {
        Optional<List<Ordinal>> heaps = MisereNimSteps.heaps(game);
        if (heaps.isPresent()) {
            new MisereNimSteps(working).explain(heaps.get());
            return;
        }
        Optional<GroundCount> ground = game.listsEveryMove() ? Optional.empty() : GroundCount.ofSum(game);
        if (ground.isPresent()) {
            tallStalks(ground.get(), game, starters);
            return;
        }
        MisereGame value = theory().value(game);
        if (PositionNames.parts(game).size() > 1 && value.playsAsNim()) {
            new GenusSteps(working, fold).tameSum(game);
            if (value.winsStarting(Player.LEFT)) {
                start("A winning move", "The first player", game, Player.LEFT, fold);
            } else {
                working.add("Who wins", Sentence.of("The first raised digit is 0, so whoever starts loses."));
            }
            return;
        }
        working.add(
                "By search",
                Sentence.of("The last move loses, so a player who cannot move wins. Any other position is won just")
                        .and(" when some move leaves the opponent a lost one."));
        if (starters.size() > 1 && value.isImpartial()) {
            start("Either starts", "The first player", game, Player.LEFT, fold);
            return;
        }
        for (Player first : starters) {
            start(OutcomeText.name(first) + " starts", first, game, first, fold + OutcomeText.side(first));
        }
    }

    /** They are too tall to search. */
    private void tallStalks(GroundCount ground, Position game, List<Player> starters) {
        if (ground.blue() + ground.red() > 0) {
            working.add(
                    "On the ground",
                    Sentence.of("A player has a move for as long as an edge of theirs stands on the ground, so whoever")
                            .and(" can be rid of those first wins. Here they are " + ground.blue() + " blue, ")
                            .and(ground.red() + " red and " + ground.green() + " green."));
        }
        for (Player first : starters) {
            String title = OutcomeText.name(first) + " starts";
            if (theory().winsStarting(game, first)) {
                start(title, first, game, first, fold + OutcomeText.side(first));
            } else {
                working.add(title, Sentence.of(first, " loses."));
            }
        }
    }

    /** @param who the mover, as the sentence names them */
    private void start(String title, Object who, Position game, Player mover, String path) {
        Optional<Choice> best = theory().choose(game, mover);
        if (best.isEmpty()) {
            working.add(title, Sentence.of(who, " has no move, and so wins."));
        } else if (best.get().wins()) {
            Position left = best.get().move().result();
            lost(title, Sentence.of(who, " wins by moving to ", name(left), "."), left, mover.opponent(), path);
        } else {
            working.add(title, Sentence.of(who, " loses, since every move has an answer."));
            answers(game, mover, path);
        }
    }

    /** A step that leaves a player a lost position, and unfolds to show why it is. */
    private void lost(String title, Sentence words, Position game, Player mover, String path) {
        if (game.listsEveryMove()) {
            working.add(title, words, "Why", path, () -> answers(game, mover, path + "a"));
        } else {
            working.add(title, words);
        }
    }

    private void answers(Position game, Player mover, String path) {
        PartIndex index = PartIndex.ofBoards(working.games.budget(), part -> part);
        Set<IntTuple> seen = new HashSet<>();
        for (Move move : game.moves(mover)) {
            if (seen.add(new IntTuple(index.sumOf(move.result()))) && !working.isFull()) {
                Sentence words = Sentence.of("A move to ", name(move.result()));
                Optional<Choice> reply = theory().choose(move.result(), mover.opponent());
                if (reply.isEmpty()) {
                    working.add("", words.and(" is the last move, since the opponent then has none."));
                } else {
                    Position left = reply.get().move().result();
                    lost(
                            "",
                            words.and(" is answered by one to ", name(left), "."),
                            left,
                            mover,
                            path + "." + seen.size());
                }
            }
        }
    }
}
