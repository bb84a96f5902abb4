package nimbush.play;

import nimbush.base.FullEngineOnly;
import nimbush.rules.Position;
import nimbush.theory.Ending;
import nimbush.theory.Tables;
import nimbush.theory.Theory;
import nimbush.theory.loopy.LoopyPlay;
import nimbush.theory.misere.MiserePlay;
import nimbush.theory.normal.NormalPlay;

/** Chooses the theory by which a position is played. */
public final class Theories {
    private Theories() {}

    /** The one for a match that starts here, and for all its later positions. */
    public static Theory of(Position start, Ending ending, Tables tables) {
        return isNormal(start, ending) ? new NormalPlay(tables) : variant(start, ending, tables);
    }

    /** Whether play must end and the last move wins, so that the values of short games apply. */
    public static boolean isNormal(Position start, Ending ending) {
        return ending == Ending.NORMAL && !start.mayRepeat();
    }

    @FullEngineOnly
    private static Theory variant(Position start, Ending ending, Tables tables) {
        return start.mayRepeat() ? new LoopyPlay(tables, ending) : new MiserePlay(tables);
    }
}
