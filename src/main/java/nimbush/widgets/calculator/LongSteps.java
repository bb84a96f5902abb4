package nimbush.widgets.calculator;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import nimbush.canonical.LongForms;
import nimbush.canonical.Relation;
import nimbush.functions.GameFunctions;
import nimbush.language.display.Display;
import nimbush.language.display.Formulas;
import nimbush.language.display.NumberDisplay;
import nimbush.language.display.Symbol;
import nimbush.language.display.ValueDisplay;
import nimbush.language.syntax.Operator;
import nimbush.number.Dyadic;
import nimbush.number.surreal.Surreal;
import nimbush.rules.Player;
import nimbush.ui.OutcomeText;
import nimbush.value.GameOperators;
import nimbush.value.Measures;
import nimbush.value.Value;
import nimbush.value.ValueDescription;

/** The working for finite forms whose stops are not all dyadic, in which play is taken to end at a number. */
record LongSteps(Working working, String fold) {
    private static final Display G = Display.name("G");

    /** The options that play goes on through. */
    static List<Value> options(Value game, Player player) {
        return game.isNumber() ? List.of() : game.options(player);
    }

    static Sentence.Form form(Value game) {
        return form(options(game, Player.LEFT), options(game, Player.RIGHT));
    }

    private static Sentence.Form form(List<Value> left, List<Value> right) {
        return new Sentence.Form(names(left), names(right));
    }

    private static List<Display> names(List<Value> values) {
        return values.stream().map(ValueDisplay::of).toList();
    }

    /** Whether a step can write out its options, or needs none. */
    static boolean isListable(Value value) {
        return value.isNumber() || FigureSubject.hasOptions(value);
    }

    /** The value without the ups and stars that it keeps apart. */
    static Value core(Value value) {
        return Value.of(value.games(), value.core(new LongForms(value.games())));
    }

    private static Display relating(Value g, Value h) {
        return Formulas.join(ValueDisplay.of(g), Operator.relating(g.compare(h)), ValueDisplay.of(h));
    }

    /** The way from a form to its value. */
    void simplify(Function<Player, List<Value>> sides, Value value) {
        List<Value> left = new ArrayList<>(sides.apply(Player.LEFT));
        List<Value> right = new ArrayList<>(sides.apply(Player.RIGHT));
        Display name = ValueDisplay.of(value);
        if (value.isNumber()) {
            fit(left, right, value);
            return;
        }
        for (Player player : Player.values()) {
            boolean changed = true;
            while (changed && !working.isFull()) {
                changed = drop(left, right, player) || bypass(left, right, player, value);
            }
        }
        working.equate(
                "Canonical form",
                Sentence.of("No number fits between the sides, and no option is dominated or reversible."),
                form(left, right),
                name);
    }

    private void fit(List<Value> left, List<Value> right, Value number) {
        Sentence words = Sentence.of("A number fits if no ", Player.LEFT, " option is as large and no ", Player.RIGHT)
                .and(" option is as small, and the earliest-born to fit is the value. Here ")
                .and(ValueDisplay.of(number), " fits");
        Set<String> told = new HashSet<>();
        for (Value option : Stream.concat(left.stream(), right.stream())
                .limit(Working.MOST_LISTED)
                .toList()) {
            Display relation = relating(option, number);
            if (told.add(relation.folded(Display.PAGE_SIZE).unicode())) {
                words.and(told.size() == 1 ? ": " : "; ", relation);
            }
        }
        working.equate("Simplicity rule", words.and("."), form(left, right), ValueDisplay.of(number));
    }

    /** Drops one dominated option, if there is one. */
    private boolean drop(List<Value> left, List<Value> right, Player player) {
        List<Value> side = player == Player.LEFT ? left : right;
        for (int i = side.size() - 1; i >= 0; i--) {
            for (int j = 0; j < side.size(); j++) {
                if (i != j && side.get(i).compare(side.get(j)).isNoBetterFor(player)) {
                    working.add(
                            "Dominated",
                            Sentence.of(player, " has no use for an option when another is at least as good: ")
                                    .and(relating(side.get(i), side.get(j)), "."),
                            Sentence.of(struck(left, right, player, i)));
                    side.remove(i);
                    return true;
                }
            }
        }
        return false;
    }

    /** Bypasses one reversible option, if there is one. */
    private boolean bypass(List<Value> left, List<Value> right, Player player, Value whole) {
        List<Value> side = player == Player.LEFT ? left : right;
        for (int i = 0; i < side.size(); i++) {
            for (Value reply : options(side.get(i), player.opponent())) {
                Relation relation = reply.compare(whole);
                if (relation.isNoBetterFor(player)) {
                    List<Value> next = options(reply, player);
                    Sentence words = Sentence.of("If ", player, " moves to ", ValueDisplay.of(side.get(i)), ", ")
                            .and(player.opponent(), " answers with ", ValueDisplay.of(reply))
                            .and(", and is no worse off than in the whole game ", G, ": ")
                            .and(Formulas.join(ValueDisplay.of(reply), Operator.relating(relation), G), ". ");
                    if (next.isEmpty()) {
                        words.and("That is a number, and a move in it is worse than one that ", player)
                                .and(" has already, so the option goes.");
                    } else {
                        words.and("So the option gives way to ", player, "'s moves from that answer: ")
                                .and(Display.list(names(next), Symbol.COMMA), ".");
                    }
                    Sentence.Form before = struck(left, right, player, i);
                    side.remove(i);
                    side.addAll(i, next);
                    working.add("Reversible", words, Sentence.of(before, " = ", form(left, right)));
                    return true;
                }
            }
        }
        return false;
    }

    private static Sentence.Form struck(List<Value> left, List<Value> right, Player player, int index) {
        List<Display> own = new ArrayList<>(names(player == Player.LEFT ? left : right));
        own.set(index, own.get(index).marked("struck"));
        return player == Player.LEFT ? new Sentence.Form(own, names(right)) : new Sentence.Form(names(left), own);
    }

    /** Adds the terms from the left. None may hold a large nimber or uptimal. */
    void sum(List<Value> terms) {
        Value total = terms.get(0);
        for (int i = 1; i < terms.size() && !working.isFull(); i++) {
            Value g = total;
            Value h = terms.get(i);
            total = g.add(h);
            Display asked = Formulas.join(ValueDisplay.of(g), Operator.PLUS, ValueDisplay.of(h));
            if (g.isNumber() || h.isNumber()) {
                working.equate(
                        "Add the number",
                        Sentence.of("Nobody moves in a number while there is anything else to play, even if it is")
                                .and(" infinite. So it is just added to every stop."),
                        asked,
                        ValueDisplay.of(total));
            } else {
                Function<Player, List<Value>> sides = player -> {
                    List<Value> side = new ArrayList<>();
                    options(g, player).forEach(option -> side.add(option.add(h)));
                    options(h, player).forEach(option -> side.add(g.add(option)));
                    return side;
                };
                working.equate(
                        "The moves",
                        Sentence.of("A player moves in one of the two games, and leaves the other as it is. Each")
                                .and(" option is a simpler sum, which is found in the same way."),
                        asked,
                        form(sides.apply(Player.LEFT), sides.apply(Player.RIGHT)));
                simplify(sides, total);
            }
        }
    }

    void negative(Value game) {
        working.equate(
                "The negative",
                Sentence.of("The players change places: the sides are swapped, and each option is negated."),
                form(core(game).negate()),
                ValueDisplay.of(core(game).negate()));
        if (core(game).compare(game) != Relation.EQUAL) {
            working.equate(
                    "The whole", Sentence.of("The ups and stars are negated too."), ValueDisplay.of(game.negate()));
        }
    }

    void outcome(Value game) {
        Surreal left = game.stop(Player.LEFT);
        Surreal right = game.stop(Player.RIGHT);
        boolean decided = left.signum() != 0 && right.signum() != 0;
        working.add(
                "The stops",
                Sentence.of("Best play reaches ", NumberDisplay.of(left), " if ", Player.LEFT, " starts, and ")
                        .and(NumberDisplay.of(right), " if ", Player.RIGHT, " does. ")
                        .and(decided ? "Their signs decide it." : "At a stop of 0, whoever is then to move loses."));
        if (!decided && FigureSubject.hasOptions(game)) {
            for (Player player : Player.values()) {
                start(game, player);
            }
        } else if (!decided) {
            working.add(
                    "The rest",
                    Sentence.of("The ups and stars are then played too. Every nimber larger than those in the form")
                            .and(" plays alike against it, even an infinite one."));
        }
    }

    private void start(Value game, Player player) {
        String title = OutcomeText.name(player) + " starts";
        Value zero = Value.of(working.games, Dyadic.ZERO);
        Player other = player.opponent();
        for (Value option : options(game, player)) {
            if (!option.outcome().winsStarting(other)) {
                working.add(
                        title,
                        Sentence.of(player, " wins by moving to ", ValueDisplay.of(option), ", where ", other)
                                .and(" starts and loses."),
                        option.isZero() ? Sentence.of() : Sentence.of(relating(option, zero)));
                return;
            }
        }
        Sentence words = Sentence.of(player, " loses.");
        for (Value option : options(game, player)) {
            words.and(" If ", player, " moves to ", ValueDisplay.of(option), ", ");
            options(option, other).stream()
                    .filter(reply -> !reply.outcome().winsStarting(player))
                    .findFirst()
                    .ifPresentOrElse(
                            reply -> words.and(other, " answers with ", ValueDisplay.of(reply), "."),
                            () -> words.and("that number favours ", other, "."));
        }
        working.add(title, words);
    }

    void winner(Value game) {
        outcome(game);
        working.add("Who wins", Sentence.of(ValueDescription.winner(game.outcome())));
    }

    /** For t > 0, and a value that is no number. */
    void cool(Value value, Surreal t, Value result) {
        Display by = NumberDisplay.of(t);
        Display asked = Working.call(GameFunctions.COOL, ValueDisplay.of(value), by);
        Surreal heat = Measures.temperature(value).orElseThrow();
        working.add(
                "Its temperature",
                Sentence.equation(
                                Working.call(GameFunctions.TEMPERATURE, ValueDisplay.of(value)), NumberDisplay.of(heat))
                        .and("."),
                "Why",
                fold + "h",
                () -> new CoolingSteps(working, fold + "h").temperature(value));
        if (t.compare(heat) > 0) {
            working.equate(
                    "Frozen",
                    Sentence.of("The tax of ", by, " is higher than that, so the game freezes to its mean."),
                    asked,
                    ValueDisplay.of(result));
        } else {
            Sentence rule = Sentence.of("Each move costs its player ", by, ", and the options are cooled too.");
            Value bonus = Value.of(working.games, t.negate());
            charge("The tax", rule, asked, core(value), bonus, option -> GameOperators.cool(option, t), result);
        }
    }

    /** For a value that is no number. */
    void heat(Value value, Value bonus, Value result) {
        Display asked = Working.call(GameFunctions.HEAT, ValueDisplay.of(value), ValueDisplay.of(bonus));
        Sentence rule = Sentence.of("Each move earns its player ", ValueDisplay.of(bonus))
                .and(", and the options are heated too. Numbers are left alone.");
        charge("The bonus", rule, asked, value, bonus, option -> GameOperators.heat(option, bonus), result);
    }

    private void charge(
            String title,
            Sentence rule,
            Display asked,
            Value game,
            Value bonus,
            UnaryOperator<Value> change,
            Value result) {
        Function<Player, List<Value>> sides = player -> options(game, player).stream()
                .map(option -> change.apply(option).add(player == Player.LEFT ? bonus : bonus.negate()))
                .toList();
        working.equate(title, rule, asked, form(sides.apply(Player.LEFT), sides.apply(Player.RIGHT)));
        simplify(sides, result);
    }

    void tiny(Value threat, Player favoured, Display asked, Value result) {
        boolean left = favoured == Player.LEFT;
        List<Value> zero = List.of(Value.of(working.games, Dyadic.ZERO));
        List<Value> end = List.of(left ? threat.negate() : threat);
        List<Display> inner = List.of((left ? form(zero, end) : form(end, zero)).whole());
        working.equate(
                "By definition",
                Sentence.of(favoured, " can move to 0, at once or in answer. ", favoured.opponent())
                        .and(" can only threaten to move to ", ValueDisplay.of(end.get(0)), "."),
                asked,
                left ? new Sentence.Form(names(zero), inner) : new Sentence.Form(inner, names(zero)));
        List<Value> option = List.of(Value.ofOptions(working.games, left ? zero : end, left ? end : zero)
                .orElseThrow());
        simplify(player -> player == favoured ? zero : option, result);
    }
}
