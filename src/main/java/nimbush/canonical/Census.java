package nimbush.canonical;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The values that are born by each of the first days. Dominated options do not matter, so each side of a day's forms is
 * an antichain of the day before. Day 4 is far out of reach.
 */
public final class Census {
    public static final int LAST_DAY = 3;
    public static final int LAST_DIAGRAM_DAY = 2;

    /**
     * A value's place in the diagram of a day's order.
     *
     * @param rank the length of the longest chain below it
     * @param covers the values just below it, with none between
     */
    public record Place(Game game, int rank, List<Game> covers) {}

    private final Games games;
    private final List<List<Game>> days = new ArrayList<>();

    public Census(Games games) {
        this.games = games;
        days.add(List.of(games.zero()));
    }

    /** The values born on or before a day up to {@link #LAST_DAY}: by birthday, and then in {@link Game#listingOrder}. */
    public List<Game> bornBy(int day) {
        requireDay(day, LAST_DAY);
        while (days.size() <= day) {
            days.add(dayAfter(days.get(days.size() - 1)));
            games.budget().keep();
        }
        return days.get(day);
    }

    private List<Game> dayAfter(List<Game> older) {
        List<Game> born = new ArrayList<>(older);
        Set<Game> met = new HashSet<>(older);
        List<List<Game>> sides = antichains(older);
        for (List<Game> left : sides) {
            for (List<Game> right : sides) {
                Game game = games.of(left, right);
                if (met.add(game)) {
                    born.add(game);
                }
            }
        }
        born.subList(older.size(), born.size()).sort(Game::listingOrder);
        return List.copyOf(born);
    }

    private List<List<Game>> antichains(List<Game> values) {
        List<List<Game>> antichains = new ArrayList<>();
        antichains.add(List.of());
        for (Game value : values) {
            for (List<Game> antichain : List.copyOf(antichains)) {
                if (!hasAny(antichain, value, Relation.GREATER) && !hasAny(antichain, value, Relation.LESS)) {
                    List<Game> longer = new ArrayList<>(antichain);
                    longer.add(value);
                    antichains.add(longer);
                }
            }
        }
        return antichains;
    }

    /** Whether one of these has this relation to the value. */
    private boolean hasAny(List<Game> values, Game value, Relation relation) {
        for (Game other : values) {
            if (games.compare(other, value) == relation) {
                return true;
            }
        }
        return false;
    }

    /** The order of the values born by a day up to {@link #LAST_DIAGRAM_DAY}, by rising rank. */
    public List<Place> diagram(int day) {
        requireDay(day, LAST_DIAGRAM_DAY);
        List<Place> places = new ArrayList<>();
        List<Game> placed = new ArrayList<>();
        List<Game> waiting = new ArrayList<>(bornBy(day));
        for (int rank = 0; !waiting.isEmpty(); rank++) {
            List<Game> least = extremes(waiting, Relation.LESS);
            for (Game game : least) {
                List<Game> below = new ArrayList<>(placed);
                below.removeIf(other -> !games.isAtMost(other, game));
                places.add(new Place(game, rank, extremes(below, Relation.GREATER)));
            }
            placed.addAll(least);
            waiting.removeAll(least);
        }
        return places;
    }

    /** The maximal values for {@code GREATER}, and the minimal ones for {@code LESS}. */
    private List<Game> extremes(List<Game> values, Relation beyond) {
        List<Game> extremes = new ArrayList<>(values);
        extremes.removeIf(value -> hasAny(values, value, beyond));
        return extremes;
    }

    private static void requireDay(int day, int last) {
        if (day < 0 || day > last) {
            throw new IllegalArgumentException("the day must be from 0 to " + last);
        }
    }
}
