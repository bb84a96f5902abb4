package nimbush.theory.normal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nimbush.canonical.Game;
import nimbush.canonical.Games;
import nimbush.rules.Player;
import nimbush.rules.Ruleset;
import nimbush.theory.PartSearch;
import nimbush.theory.Tables;
import org.jspecify.annotations.Nullable;

/** Finds the canonical form of any state of a ruleset. */
public final class CanonicalSearch<P> extends PartSearch<P, Game> {
    private final Games games;
    private final @Nullable GiftHorseSearch<P> giftHorses;

    private CanonicalSearch(Ruleset<P> rules, Tables tables) {
        super(rules, tables.budget());
        this.games = tables.games();
        this.giftHorses = rules instanceof GiftHorseRules<P> suited ? new GiftHorseSearch<>(suited, this, games) : null;
    }

    /** The one search for these rules, with all that it has solved. */
    public static <P> CanonicalSearch<P> of(Ruleset<P> rules, Tables tables) {
        return tables.get(CanonicalSearch.class, rules, () -> new CanonicalSearch<>(rules, tables));
    }

    /** The value, if every part has been solved. */
    public Optional<Game> known(P state) {
        for (P part : rules.parts(state)) {
            if (byFormula(part).isEmpty() && stored(rules.key(part)) == null) {
                return Optional.empty();
            }
        }
        return Optional.of(solve(state));
    }

    @Override
    protected Game zero() {
        return games.zero();
    }

    @Override
    protected Game add(Game first, Game second) {
        return games.add(first, second);
    }

    @Override
    protected Optional<Game> byFormula(P part) {
        return rules instanceof KnownForms<P> known ? known.knownForm(part, games) : Optional.empty();
    }

    @Override
    protected Game fromOptions(P part) {
        if (giftHorses != null && giftHorses.takes(part)) {
            return giftHorses.value(part);
        }
        Game negative = rules.negated().equals(rules) ? stored(rules.key(rules.negate(part))) : null;
        return negative != null
                ? games.negate(negative)
                : games.of(values(part, Player.LEFT), values(part, Player.RIGHT));
    }

    private List<Game> values(P part, Player player) {
        List<Game> values = new ArrayList<>();
        for (P option : rules.options(part, player)) {
            values.add(solve(option));
        }
        return values;
    }
}
