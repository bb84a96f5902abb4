package nimbush.theory.normal;

import java.util.Optional;
import nimbush.canonical.Game;
import nimbush.canonical.Games;
import nimbush.rules.Ruleset;

/** A ruleset that knows the canonical forms of some of its parts by a formula, which spares their search. */
public interface KnownForms<P> extends Ruleset<P> {
    Optional<Game> knownForm(P part, Games games);
}
