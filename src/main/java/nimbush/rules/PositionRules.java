package nimbush.rules;

import java.util.List;

/** The ruleset whose states are positions, for a position that lists its own moves. */
enum PositionRules implements Ruleset<Position> {
    RULES;

    @Override
    public void moves(Position position, Player player, Moves<Position> out) {
        if (!position.listsEveryMove()) {
            throw Position.tooManyMoves();
        }
        for (Move move : position.moves(player)) {
            out.add(move.result(), move::name);
        }
    }

    @Override
    public List<Position> parts(Position position) {
        return position instanceof Sum sum ? sum.parts() : List.of(position);
    }

    @Override
    public Position negate(Position position) {
        return position.negate();
    }

    @Override
    public String text(Position position) {
        return position.text();
    }
}
