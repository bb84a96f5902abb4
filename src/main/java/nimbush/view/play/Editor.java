package nimbush.view.play;

import static j2html.TagCreator.div;
import static j2html.TagCreator.p;

import j2html.tags.DomContent;
import j2html.tags.specialized.DivTag;
import java.util.ArrayList;
import java.util.List;
import nimbush.calc.Answer.Note;
import nimbush.figure.board.Diagram;
import nimbush.math.LimitException;
import nimbush.play.Component;
import nimbush.rules.Position;
import nimbush.rules.PositionException;
import nimbush.rules.Sum;
import nimbush.view.Action;
import nimbush.view.Notes;
import nimbush.view.Slice;
import nimbush.view.State;
import nimbush.view.Turns;
import nimbush.view.Ui;
import nimbush.view.play.kit.Controls;
import nimbush.view.play.kit.Kit;
import nimbush.view.play.kit.Kits;

/** Sets a sum up: adds, changes, copies, negates and removes its games. Each change rewrites the expression. */
record Editor(Sum sum, State state, Slice slice) {
    /** Puts another expression on the table, and forgets what belonged to the last. */
    static void replace(State state, String expr) {
        state.set("expr", expr);
        for (String key : List.copyOf(state.asMap().keySet())) {
            if (key.startsWith(Controls.DRAFT) || key.startsWith(Boards.TYPED)) {
                state.remove(key);
            }
        }
        Turns.forget(state);
    }

    private Component component(int place) {
        return new Component((place + 1) + ".", sum.parts().get(place), List.of());
    }

    private boolean has(int place) {
        return place >= 0 && place < sum.parts().size();
    }

    void act(Action action) {
        Action rest = Action.read(action.rest());
        int place = action.number(0);
        switch (action.verb()) {
            case "add" -> splice(sum.parts().size(), 0, action.rest());
            case "change" -> change(place, Action.read(rest.rest()));
            case "use" -> {
                if (state.has(Controls.DRAFT + action.rest())) {
                    use(action.rest(), state.get(Controls.DRAFT + action.rest()));
                }
            }
            case "open" -> use(state.get("_opening"), action.rest());
            case "open-too-large" ->
                refuse(placeIn(state.get("_opening")), "That file is over 8 MB, which is the limit.");
            case "field-key" -> act(Action.read(rest.rest()));
            case "key" -> {
                int pressed = placeIn(rest.rest()) - 1;
                if (has(pressed)) {
                    new Card(component(pressed), state, slice)
                            .press(rest.verb(), Diagram::offerChanges)
                            .ifPresent(name -> change(pressed, Action.read(name)));
                }
            }
            case "copy", "negate", "remove" -> {
                if (has(place)) {
                    Position part = sum.parts().get(place);
                    splice(
                            place,
                            action.verb().equals("copy") ? 0 : 1,
                            action.verb().equals("remove")
                                    ? List.of()
                                    : List.of(action.verb().equals("copy") ? part : part.negate()));
                }
            }
            default -> {}
        }
    }

    private static int placeIn(String key) {
        return new Action("", key.replace('.', ' ')).number(0);
    }

    private void use(String key, String text) {
        change(placeIn(key), new Action(key.substring(key.indexOf('.') + 1), text));
    }

    private void change(int place, Action change) {
        if (!has(place)) {
            return;
        }
        Kit kit = Kits.of(component(place), slice);
        try {
            kit.changed(change).ifPresent(text -> splice(place, 1, text));
            kit.noteOn(change).ifPresent(note -> refuse(place, note));
        } catch (PositionException e) {
            refuse(place, e.reason());
        } catch (LimitException e) {
            refuse(place, e.reason());
        }
    }

    private void refuse(int place, String reason) {
        state.set(Card.FAULT, (Math.min(place, sum.parts().size() - 1) + 1) + ". " + reason);
    }

    private void splice(int place, int removed, String text) {
        Setup setup = Setup.of(text, slice);
        if (setup.sum().isPresent()) {
            // The table is written out afresh, and keeps no trace of how this text was read.
            List<Note> notes = slice.notesOn(text);
            if (!notes.isEmpty()) {
                refuse(place, Notes.words(notes));
            }
            splice(place, removed, setup.sum().get().parts());
        } else if (setup.refusal().isEmpty() && slice.evaluate(text).ranOutOfTime()) {
            // An action has little time, but the view goes on reading a long text until it is done.
            List<String> texts =
                    new ArrayList<>(sum.parts().stream().map(Position::text).toList());
            texts.subList(place, place + removed).clear();
            texts.add(place, text);
            replace(state, String.join(" + ", texts));
        } else {
            String reason =
                    setup.refusal().isEmpty() ? slice.evaluate(text).answer().message() : setup.refusal();
            refuse(place, reason.isEmpty() ? "That is not a game." : reason);
        }
    }

    private void splice(int place, int removed, List<Position> added) {
        List<Position> parts = new ArrayList<>(sum.parts());
        parts.subList(place, place + removed).clear();
        parts.addAll(place, added);
        if (parts.size() > Sum.MAX_PARTS) {
            refuse(place, Sum.tooManyParts().reason());
        } else {
            replace(state, parts.isEmpty() ? "" : new Sum(parts).text());
        }
    }

    DomContent boards(boolean values) {
        List<Card> cards = new ArrayList<>();
        for (int place = 0; place < sum.parts().size(); place++) {
            cards.add(new Card(component(place), state, slice));
        }
        Legend legend = new Legend(cards);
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
        for (Kits.Sample sample : Kits.SAMPLES) {
            games.with(Ui.button(sample.name(), "add " + sample.expr()));
        }
        return Ui.panel("Add a game", games.withClass("actions"));
    }
}
