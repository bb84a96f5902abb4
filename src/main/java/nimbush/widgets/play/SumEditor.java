package nimbush.widgets.play;

import static j2html.TagCreator.div;
import static j2html.TagCreator.p;

import j2html.tags.DomContent;
import j2html.tags.specialized.DivTag;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import nimbush.draw.board.BoardFigure;
import nimbush.games.GameList;
import nimbush.games.definition.GameDefinition;
import nimbush.play.Component;
import nimbush.rules.Position;
import nimbush.rules.Sum;
import nimbush.ui.Action;
import nimbush.ui.GameHistory;
import nimbush.ui.MatchControls;
import nimbush.ui.Slice;
import nimbush.ui.State;
import nimbush.ui.Ui;
import nimbush.ui.board.Drafts;
import nimbush.ui.board.GameBoard;

/** Sets a sum up: adds, changes, copies, negates and removes its games. Each change rewrites the expression. */
record SumEditor(Sum sum, State state, Slice slice) {
    private static final String HELD = "Press Use or Enter to put this on the table in place of the game above.";

    /**
     * Puts another expression on the table, and shelves the game that was on the last.
     *
     * @param always whether Play's Undo is to return to the last even if nobody had moved
     */
    static void replace(State state, String expr, boolean always) {
        if (!state.is("expr", expr)) {
            for (String key : List.copyOf(state.asMap().keySet())) {
                if (key.startsWith(BoardRow.TYPED)) {
                    state.remove(key);
                }
            }
            new GameHistory(state).change(expr, always, same -> same);
        }
    }

    private Component component(int place) {
        return new Component((place + 1) + ".", sum.parts().get(place), List.of());
    }

    private GameBoard kit(Position part) {
        return GameList.board(new Component("", part, List.of()), slice);
    }

    private GameBoard kit(int place) {
        return kit(sum.parts().get(place));
    }

    private Drafts drafts() {
        return new Drafts(state);
    }

    private boolean has(int place) {
        return place >= 0 && place < sum.parts().size();
    }

    void act(Action action) {
        Action rest = Action.read(action.rest());
        int place = action.number(0);
        switch (action.verb()) {
            case "add" -> splice(sum.parts().size(), 0, EditResult.of(action.rest(), slice));
            case "change" -> change(place, Action.read(rest.rest()));
            case "use" -> use(action.rest());
            case "into" -> open(rest.verb(), Action.read(rest.rest()));
            case "field-key" -> act(Action.read(rest.rest()));
            case "key" -> {
                int pressed = Drafts.place(rest.rest()) - 1;
                if (has(pressed)) {
                    new GameCard(component(pressed), state, slice)
                            .press(rest.verb(), BoardFigure::offerChanges)
                            .ifPresent(name -> change(pressed, Action.read(name)));
                }
            }
            case "copy", "negate", "remove" -> {
                if (has(place)) {
                    Position part = sum.parts().get(place);
                    switch (action.verb()) {
                        case "copy" -> splice(place + 1, 0, List.of(part));
                        case "negate" -> splice(place, 1, List.of(part.negate()));
                        default -> splice(place, 1, List.of());
                    }
                }
            }
            default -> {}
        }
    }

    /** Follows a field as it is typed in. Text that cannot be used yet stays there, with the reason. */
    void type(String key, String text) {
        int place = Drafts.place(key);
        if (!has(place)) {
            return;
        }
        String verb = Drafts.verb(key);
        GameBoard kit = kit(place);
        EditResult revision = EditResult.of(kit, new Action(verb, text), slice);
        List<Position> parts = revision.parts();
        if (revision.isRefused()) {
            drafts().keep(key, text, kit.text(verb), "Not used. " + revision.remark());
        } else if (revision.isUnread()) {
            drafts().drop(key);
            splice(place, 1, revision);
        } else if (parts.size() != 1 || !kit(parts.get(0)).getClass().equals(kit.getClass())) {
            drafts().keep(key, text, kit.text(verb), HELD);
            drafts().hold(key);
        } else {
            drafts().keep(key, text, kit(parts.get(0)).text(verb), revision.remark());
            revise(place, verb, parts.get(0));
        }
    }

    /** A new list of words may lack the letters so far, which then stay in their field as a draft. */
    private void revise(int place, String verb, Position part) {
        GameBoard kit = kit(place);
        Optional<String> key = kit.dependent(verb).map(other -> place + "." + other);
        Optional<String> text = key.map(other -> {
            String basis = kit.text(Drafts.verb(other));
            return drafts().over(other, basis).orElse(basis);
        });
        splice(place, 1, List.of(part));
        text.ifPresent(typed -> ParsedSum.of(state.get("expr"), slice)
                .sum()
                .ifPresent(next -> new SumEditor(next, state, slice).type(key.orElseThrow(), typed)));
    }

    private void use(String key) {
        int place = Drafts.place(key);
        String verb = Drafts.verb(key);
        if (has(place) && drafts().isHeld(key)) {
            drafts().over(key, kit(place).text(verb)).ifPresent(text -> change(place, new Action(verb, text)));
        }
    }

    /** Uses the drafts that wait for Use, from the last, since each may move the games after it. */
    static void useHeld(State state, Slice slice) {
        List<String> keys = new ArrayList<>(new Drafts(state).held());
        keys.sort(Comparator.comparingInt(key -> -Drafts.place(key)));
        for (String key : keys) {
            ParsedSum.of(state.get("expr"), slice).sum().ifPresent(sum -> new SumEditor(sum, state, slice).use(key));
        }
    }

    private void open(String key, Action file) {
        int place = Drafts.place(key);
        Optional<String> cause =
                file.verb().equals("open") ? SavedGame.unreadable(file.rest()) : Optional.of(SavedGame.TOO_LARGE);
        if (cause.isPresent()) {
            tell(place, cause.get() + ", so the list was kept.");
        } else {
            change(place, new Action(Drafts.verb(key), file.rest()));
        }
    }

    private void change(int place, Action change) {
        if (has(place)) {
            EditResult revision = EditResult.of(kit(place), change, slice);
            if (!revision.isRefused()) {
                drafts().drop(place + "." + change.verb());
            }
            if (revision.parts().size() == 1) {
                tell(place, revision.remark());
                revise(place, change.verb(), revision.parts().get(0));
            } else {
                splice(place, 1, revision);
            }
        }
    }

    private void tell(int place, String words) {
        if (!words.isEmpty()) {
            state.set(GameCard.FAULT, (Math.min(place, sum.parts().size() - 1) + 1) + ". " + words);
        }
    }

    private void splice(int place, int removed, EditResult revision) {
        tell(place, revision.remark());
        if (revision.isUnread()) {
            // An action has little time, but the view goes on reading a long text until it is done.
            List<String> texts =
                    new ArrayList<>(sum.parts().stream().map(Position::text).toList());
            texts.subList(place, place + removed).clear();
            texts.add(place, revision.unread());
            replace(state, String.join(" + ", texts), false);
        } else if (!revision.isRefused()) {
            splice(place, removed, revision.parts());
        }
    }

    private void splice(int place, int removed, List<Position> added) {
        List<Position> parts = new ArrayList<>(sum.parts());
        parts.subList(place, place + removed).clear();
        parts.addAll(place, added);
        String expr = parts.isEmpty() || parts.size() > Sum.MAX_PARTS ? "" : new Sum(parts).text();
        if (parts.size() > Sum.MAX_PARTS) {
            tell(place, Sum.tooManyParts().reason());
        } else if (sum.parts().isEmpty() || !expr.equals(sum.text())) {
            int shift = added.size() - removed;
            drafts().move(at -> at >= place + removed ? at + shift : at == place && added.isEmpty() ? -1 : at);
            replace(state, expr, false);
        }
    }

    DomContent boards(boolean values) {
        List<GameCard> cards = new ArrayList<>();
        for (int place = 0; place < sum.parts().size(); place++) {
            cards.add(new GameCard(component(place), state, slice));
        }
        RulesLegend legend = new RulesLegend(cards);
        DivTag boards = div().withClass("boards editing").withData("key", "boards");
        for (int place = 0; place < cards.size(); place++) {
            boards.with(cards.get(place).forEditing(place, values, legend));
        }
        return sum.parts().isEmpty()
                ? boards.with(p("The table is empty. Type a sum of games, or add some.")
                        .withClass("quiet"))
                : boards.with(legend.beneath());
    }

    static DomContent palette() {
        DivTag games = Ui.group("Add a game");
        for (GameDefinition.Sample sample : GameList.samples()) {
            games.with(MatchControls.once(Ui.button(sample.name(), "add " + sample.expr())));
        }
        return Ui.panel("Add a game", games.withClass("actions"));
    }
}
