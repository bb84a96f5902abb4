package nimbush.widgets.exercise;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import nimbush.canonical.Game;
import nimbush.canonical.Games;
import nimbush.canonical.Switch;
import nimbush.language.display.Display;
import nimbush.language.display.ValueDisplay;
import nimbush.language.eval.Evaluation;
import nimbush.language.syntax.Syntax;
import nimbush.rules.Player;
import nimbush.value.Value;

/** Decides whether a reply that has the right value is in simplest form. It is for use within a search. */
final class SimplestForm {
    /** Anything longer is compared only as it is printed, which keeps the recursion shallow. */
    private static final int LONGEST_READ = 600;

    private final Exercise task;
    private final Evaluation given;
    private final WrittenTerms written;
    private final Games games;
    private final Map<Game, List<String>> optionKeys = new HashMap<>();

    SimplestForm(Exercise task, Evaluation given) {
        this.task = task;
        this.given = given;
        this.written = new WrittenTerms(given.source());
        this.games = task.slice.tables().games();
    }

    boolean holds() {
        String answer = task.simplest().folded(LONGEST_READ).text();
        if (given.source().length() > LONGEST_READ) {
            return given.answer().readAs().equals(given.answer().unicode());
        }
        Syntax reply = given.syntax().orElseThrow();
        List<String> keys = keys(task.value(), answer);
        addKey(task.evaluation.answer().text(), keys);
        return keys.contains(written.key(reply)) || isCanonicalForm(reply, task.value()) || lacksOnlyTheStar(answer);
    }

    private Evaluation read(String text) {
        return task.slice.evaluateInSearch(text);
    }

    private void addKey(String text, List<String> keys) {
        if (text.length() <= LONGEST_READ) {
            read(text).syntax().ifPresent(syntax -> keys.add(new WrittenTerms(text).key(syntax)));
        }
    }

    /** Books also write {3|1} as 2 ± 1, and √2/2 as 1/√2. */
    private List<String> keys(Value value, String printed) {
        List<String> keys = new ArrayList<>();
        addKey(printed, keys);
        value.asGame().flatMap(Switch::recognise).ifPresent(game -> addKey(game.mean() + " ± " + game.stake(), keys));
        if (value.isNumber() && printed.startsWith("sqrt(")) {
            String inverse = read("1/(" + printed + ")").answer().text();
            if (inverse.startsWith("sqrt(") && inverse.indexOf(')') == inverse.length() - 1) {
                addKey("1/" + inverse, keys);
            }
        }
        return keys;
    }

    /** A number, ups and a nimber have names. Any other game may be spelt out, with each option in simplest form. */
    private boolean isCanonicalForm(Syntax node, Value value) {
        boolean named = games.uptimals()
                .partOf(value.rest())
                .filter(ups -> ups.add(value.uptimalPart()).length() <= 1)
                .isPresent();
        if (named || !(node instanceof Syntax.Form form)) {
            return false;
        }
        Optional<Game> game = value.asGame();
        return game.isPresent()
                && areOptions(form.left(), games.options(game.get(), Player.LEFT))
                && areOptions(form.right(), games.options(game.get(), Player.RIGHT));
    }

    private boolean areOptions(List<Syntax> nodes, List<Game> options) {
        if (nodes.size() != options.size()) {
            return false;
        }
        for (Game option : options) {
            Value value = Value.of(games, option);
            if (!optionKeys.containsKey(option)) {
                Display printed = ValueDisplay.of(value).folded(LONGEST_READ);
                optionKeys.put(option, keys(value, printed.text()));
            }
            List<String> keys = optionKeys.getOrDefault(option, List.of());
            if (nodes.stream().noneMatch(node -> keys.contains(written.key(node)) || isCanonicalForm(node, value))) {
                return false;
            }
        }
        return true;
    }

    /** Where stars are optional, ω + 2 is read as a sum of two nimbers, and is still the name of ∗(ω + 2). */
    private boolean lacksOnlyTheStar(String answer) {
        if (!task.readsNimbers()) {
            return false;
        }
        Optional<String> index = read(answer)
                .syntax()
                .filter(Syntax.Star.class::isInstance)
                .map(star -> new WrittenTerms(answer).key(star.parts().get(0)));
        return index.isPresent() && index.equals(read(given.source()).syntax().map(written::key));
    }
}
