package nimbush.widgets.calculator;

import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.p;

import j2html.tags.DomContent;
import j2html.tags.specialized.DivTag;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import nimbush.canonical.Census;
import nimbush.canonical.Game;
import nimbush.canonical.Games;
import nimbush.draw.Scene;
import nimbush.draw.Svg;
import nimbush.draw.game.OrderFigure;
import nimbush.language.display.Display;
import nimbush.language.display.ValueDisplay;
import nimbush.ui.Input;
import nimbush.ui.Keys;
import nimbush.ui.Slice;
import nimbush.ui.State;
import nimbush.ui.Ui;
import nimbush.ui.Words;
import nimbush.value.Value;
import nimbush.value.ValueDescription;

/** The games born by each of the first days: their order up to day 2, and a list to search on day 3. */
final class EarlyDaysTab {

    private static final int GAMES_AT_A_TIME = 120;

    /** @param spellings its names and its nature, as a search would have them */
    private record Listing(String name, String source, String spellings) {}

    private final Games games;
    private final Census census;
    private final Map<Game, Listing> listings = new HashMap<>();

    private EarlyDaysTab(Games games) {
        this.games = games;
        this.census = new Census(games);
    }

    static DomContent of(Optional<Value> answer, State state, Slice slice) {
        EarlyDaysTab days = slice.tables().get(EarlyDaysTab.class, tables -> new EarlyDaysTab(tables.games()));
        int day = Math.max(0, Math.min(Census.LAST_DAY, state.get(Keys.DAY).orElse(Census.LAST_DIAGRAM_DAY)));
        DivTag choice = Ui.group("Day");
        for (int i = 0; i <= Census.LAST_DAY; i++) {
            choice.with(ChoiceButtons.toggle("Day " + i, Keys.DAY.to(i), i == day));
        }
        Optional<Game> chosen = answer.flatMap(FigureSubject::form);
        List<Game> born = days.census.bornBy(day);
        String count = Words.count(born.size(), "game") + (day == 0 ? " is" : " are") + " born by day " + day + ".";
        if (day > Census.LAST_DIAGRAM_DAY) {
            return each(choice, days.search(born, count, chosen, state, slice));
        }
        Scene scene = OrderFigure.draw(
                days.census.diagram(day),
                game -> new OrderFigure.Tag(
                        days.listing(game).name,
                        (chosen.equals(Optional.of(game))
                                        ? Input.STAY.action()
                                        : Keys.EXPR.to(days.listing(game).source))
                                .text(),
                        chosen.equals(Optional.of(game))),
                state.size().width());
        return each(
                choice,
                p(count
                                + (day == 0
                                        ? ""
                                        : " One is greater than another when lines lead down to it; if neither is, they are confused."))
                        .withClass("quiet"),
                div(Svg.inline(scene)).withClass("drawing"),
                days.list(born, chosen));
    }

    /** A search finds the game that it is equal to, and then those whose names or natures hold its text. */
    private DomContent search(List<Game> born, String count, Optional<Game> chosen, State state, Slice slice) {
        String query = state.get(CalculatorKeys.SEARCH);
        String wanted = squeezed(query);
        Optional<Game> equal = slice.evaluateInSearch(query).value().flatMap(FigureSubject::form);
        List<Game> found = new ArrayList<>();
        for (Game game : born) {
            if (equal.equals(Optional.of(game))) {
                found.add(0, game);
            } else if (wanted.isEmpty() || listing(game).spellings.contains(wanted)) {
                found.add(game);
            }
        }
        Folds folds = new Folds(state);
        int shown = Math.min(found.size(), GAMES_AT_A_TIME * (1 + folds.times("games")));
        return each(
                Ui.field(
                        state,
                        CalculatorKeys.SEARCH,
                        "Search the games of day 3",
                        "Search: {1|*}, 1/2, hot, all-small…"),
                p(count + (wanted.isEmpty() ? "" : " Found: " + Words.grouped(Integer.toString(found.size())) + "."))
                        .withClass("quiet")
                        .attr("aria-live", "polite"),
                list(found.subList(0, shown), chosen),
                shown < found.size() ? Ui.actions(List.of(folds.more("Show more games", "games"))) : each());
    }

    private DomContent list(List<Game> shown, Optional<Game> chosen) {
        DivTag list = Ui.group("Games").withClass("games");
        for (Game game : shown) {
            list.with(ChoiceButtons.toggle(
                    listing(game).name, Keys.EXPR.to(listing(game).source), chosen.equals(Optional.of(game))));
        }
        return list;
    }

    private Listing listing(Game game) {
        return listings.computeIfAbsent(game, unused -> {
            games.budget().spend(100);
            Value value = Value.of(games, game);
            Display name = ValueDisplay.of(game, games);
            String nature = ValueDescription.of(value).noun()
                    + (game.isAllSmall() ? ";all-small infinitesimal" : "")
                    + (game.isNumber() ? ";number" : "");
            games.budget().keep();
            return new Listing(
                    name.unicode(), name.text(), squeezed(name.unicode() + ";" + name.text() + ";" + nature));
        });
    }

    private static String squeezed(String words) {
        return words.replace(" ", "").toLowerCase(Locale.ROOT);
    }
}
