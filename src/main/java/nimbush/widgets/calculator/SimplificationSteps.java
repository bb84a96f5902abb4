package nimbush.widgets.calculator;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import nimbush.canonical.Game;
import nimbush.canonical.Simplification;
import nimbush.language.display.Display;
import nimbush.language.display.Formulas;
import nimbush.language.display.Symbol;
import nimbush.language.display.ValueDisplay;
import nimbush.language.syntax.Operator;
import nimbush.rules.Player;
import nimbush.value.Value;

/** The engine's steps from a form to its value, in words. */
record SimplificationSteps(Working working, Simplification way) {
    private static final Display G = Display.name("G");

    void explain() {
        List<Simplification.Step> steps = way.steps();
        int done = 0;
        while (done < steps.size() && !working.isFull()) {
            done = steps.get(done) instanceof Simplification.Reversed reversed ? bypass(reversed, done) : drop(done);
        }
        List<Game> left = way.sideAfter(steps.size(), Player.LEFT);
        List<Game> right = way.sideAfter(steps.size(), Player.RIGHT);
        Sentence.Form form = new Sentence.Form(working.names(left), working.names(right));
        Display value = ValueDisplay.of(Value.of(working.games, way.value()));
        if (way.value().isNumber()) {
            working.add("Simplicity rule", simplest(left, right), Sentence.of(form, " = ", value));
        } else if (value.folded(Display.PAGE_SIZE).unicode().startsWith("{")) {
            working.add("Canonical form", Sentence.of("No option is dominated or reversible."), Sentence.of(form));
        } else {
            working.add(
                    "Canonical form",
                    Sentence.of("No option is dominated or reversible, and the form has a name."),
                    Sentence.of(form, " = ", value));
        }
    }

    /** One player's dominated options that come together are one step. Returns how many steps are then done. */
    private int drop(int from) {
        List<Simplification.Step> steps = way.steps();
        Player player = steps.get(from).player();
        Sentence words = Sentence.of(player, " has no use for an option when another is at least as good: ");
        List<Game> dropped = new ArrayList<>();
        List<Game> better = new ArrayList<>();
        int done = from;
        while (done < steps.size()
                && steps.get(done) instanceof Simplification.Dominated step
                && step.player() == player) {
            Operator relation = step.option().equals(step.better()) ? Operator.EQUAL : worse(player);
            if (done++ > from) {
                words.and("; ");
            }
            words.and(Formulas.join(working.name(step.option()), relation, working.name(step.better())));
            dropped.add(step.option());
            better.add(step.better());
        }
        working.add("Dominated", words.and("."), Sentence.of(form(from, player, dropped, better)));
        return done;
    }

    private int bypass(Simplification.Reversed step, int done) {
        Player player = step.player();
        Display reply = working.name(step.reply());
        Sentence words = Sentence.of("If ", player, " moves to ", working.name(step.option()), ", ", player.opponent())
                .and(" answers with ", reply, ", and is no worse off than in the whole game ", G, ": ")
                .and(Formulas.join(reply, worse(player), G), ". So the option ");
        if (!step.replacements().isEmpty()) {
            words.and("gives way to ", player, "'s moves from that answer: ")
                    .and(Display.list(working.names(step.replacements()), Symbol.COMMA), ".");
        } else if (working.games.options(step.reply(), player).isEmpty()) {
            words.and("goes, since ", player, " has no move from that answer.");
        } else {
            words.and("goes, since ", player, "'s moves from that answer are accounted for already.");
        }
        working.add(
                "Reversible",
                words,
                Sentence.of(
                        form(done, player, List.of(step.option()), List.of()),
                        " = ",
                        form(done + 1, player, List.of(), step.replacements())));
        return done + 1;
    }

    /** The relation that says a game is no better than another for the player. */
    private static Operator worse(Player player) {
        return player == Player.LEFT ? Operator.AT_MOST : Operator.AT_LEAST;
    }

    /** The form after some steps, with options of one player struck out or lit. */
    private Sentence.Form form(int done, Player player, List<Game> struck, List<Game> lit) {
        List<Game> side = way.sideAfter(done, player);
        List<Display> own = working.names(side);
        List<Game> unmarked = new ArrayList<>(struck);
        for (int i = side.size() - 1; i >= 0; i--) {
            if (unmarked.remove(side.get(i))) {
                own.set(i, own.get(i).marked("struck"));
            } else if (lit.contains(side.get(i))) {
                own.set(i, own.get(i).marked("lit"));
            }
        }
        List<Display> other = working.names(way.sideAfter(done, player.opponent()));
        return player == Player.LEFT ? new Sentence.Form(own, other) : new Sentence.Form(other, own);
    }

    /** The numbers that fit make an interval, so one is the earliest-born if neither of its own options fits. */
    private Sentence simplest(List<Game> left, List<Game> right) {
        Display number = working.name(way.value());
        Sentence words = Sentence.of("A number fits if no ", Player.LEFT, " option is as large and no ", Player.RIGHT)
                .and(
                        " option is as small, and the earliest-born to fit is the value. Here ",
                        number,
                        way.value().isZero() ? " fits, and is born first." : " fits.");
        String lead = " That is because ";
        for (Game option :
                Stream.concat(left.stream(), right.stream()).distinct().toList()) {
            // How two numbers compare is plain to see.
            if (!option.isNumber()) {
                Operator relation = Operator.relating(working.games.compare(option, way.value()));
                words.and(lead, Formulas.join(working.name(option), relation, number));
                lead = " and ";
            }
        }
        if (lead.equals(" and ")) {
            words.and(way.value().isZero() ? ": whoever starts loses." : ".");
        }
        for (Player player : Player.values()) {
            for (Game older : working.games.options(way.value(), player)) {
                for (Game option : player == Player.LEFT ? left : right) {
                    if (working.games.compare(older, option).isNoBetterFor(player)) {
                        words.and(
                                        " The older ",
                                        working.name(older),
                                        " is too ",
                                        player == Player.LEFT ? "small" : "large")
                                .and(
                                        ", as ",
                                        Formulas.join(working.name(older), worse(player), working.name(option)),
                                        ".");
                        break;
                    }
                }
            }
        }
        return words;
    }
}
