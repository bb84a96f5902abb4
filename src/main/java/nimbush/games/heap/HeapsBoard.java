package nimbush.games.heap;

import j2html.tags.DomContent;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import nimbush.base.Budget;
import nimbush.draw.board.BoardFigure;
import nimbush.games.heap.CountersFigure.Removal;
import nimbush.games.heap.Heaps.Take;
import nimbush.number.ordinal.Ordinal;
import nimbush.play.Component;
import nimbush.rules.Move;
import nimbush.rules.Player;
import nimbush.ui.Action;
import nimbush.ui.Command;
import nimbush.ui.board.EditorControls;
import nimbush.ui.board.GameBoard;

/** The board of a subtraction or octal game. */
public record HeapsBoard(Heaps heaps, Component component) implements GameBoard {
    /** The heaps themselves change as in Nim. */
    enum Change implements Command {
        RULE
    }

    /** The number that is raced to, if this is one small heap from which any number up to some limit may be taken. */
    private Optional<Integer> goal() {
        List<BigInteger> start = ((Heaps) component.start()).sizes();
        return heaps.rule() instanceof Subtraction.Finite set
                        && set.largest() == set.members().size()
                        && start.size() == 1
                        && start.get(0).signum() > 0
                        && start.get(0).compareTo(BigInteger.valueOf(RaceFigure.LONGEST)) <= 0
                ? Optional.of(start.get(0).intValue())
                : Optional.empty();
    }

    @Override
    public String title() {
        return goal().map(goal -> "Race to " + goal)
                .or(() -> NamedHeapRules.name(heaps.rule()))
                .orElse(heaps.rule() instanceof Octal ? "Octal game" : "Subtraction game");
    }

    @Override
    public String rules() {
        return goal().isPresent()
                ? "Either player counts on by " + RuleWords.amounts((Subtraction) heaps.rule()) + "."
                : RuleWords.of(heaps.rule());
    }

    static boolean isDrawn(BigInteger size) {
        return CountersFigure.isDrawn(Ordinal.of(size));
    }

    @Override
    public BoardFigure figure() {
        if (goal().isPresent()) {
            return new RaceFigure(heaps, goal().get(), component.moves());
        }
        Heaps start = (Heaps) component.start();
        List<Removal> since = new ArrayList<>();
        for (Move move : component.moves()) {
            Take made = (Take) move;
            if (isDrawn(made.heaps().sizes().get(made.heap()))) {
                since.add(removal(made));
            } else {
                start = made.result();
                since.clear();
            }
        }
        return new CountersFigure(start.sizes().stream().map(Ordinal::of).toList(), since, handles(), this::removals);
    }

    private boolean splits() {
        return heaps.rule() instanceof Octal code
                ? !code.takenLeaving(2).isEmpty()
                : !(heaps.rule() instanceof Subtraction);
    }

    private List<Integer> handles() {
        if (heaps.rule() instanceof Lasker) {
            return List.of(1, 0);
        }
        if (!(heaps.rule() instanceof Octal code) || !splits()) {
            return splits() ? List.of(0) : List.of();
        }
        TreeSet<Integer> counts = new TreeSet<>();
        for (int left = 0; left <= 2; left++) {
            counts.addAll(code.takenLeaving(left));
        }
        return counts.stream()
                .filter(count -> isDrawn(BigInteger.valueOf(count)))
                .toList();
    }

    /** Whether counters may go from anywhere in the row. Otherwise they go from the right, as in Nim. */
    private boolean isRow(Take take) {
        return heaps.rule() instanceof Lasker ? take.taken() == 0 : splits();
    }

    private Removal removal(Take take) {
        return isRow(take)
                ? new Removal(take.player(), take.name(), take.heap(), take.first(), take.taken(), take.second())
                : new Removal(take.player(), take.name(), take.heap(), take.second(), take.taken(), 0);
    }

    private List<Removal> removals(Player player) {
        List<Removal> removals = new ArrayList<>();
        for (Take take : heaps.takes(player)) {
            if (isDrawn(heaps.sizes().get(take.heap()))) {
                removals.add(removal(take));
                if (isRow(take) && take.first() == 0 && take.second() > 0) {
                    removals.add(removal(take.mirrored()));
                }
            }
        }
        return removals;
    }

    @Override
    public String listedName(String target) {
        return target.endsWith(",0") ? target.substring(0, target.length() - 2) : target;
    }

    @Override
    public String describe(Move move) {
        Take take = (Take) move;
        String left = take.first() > 0 && take.second() > 0
                ? take.first() + " and " + take.second()
                : Integer.toString(take.first() + take.second());
        return goal().map(goal -> "on to " + (goal - take.second()))
                .orElse("heap " + (take.heap() + 1) + " from " + heaps.sizes().get(take.heap()) + " to " + left);
    }

    @Override
    public List<Prompt> prompts(Player player) {
        List<Prompt> prompts = new ArrayList<>();
        for (int heap = 0; heap < heaps.sizes().size() && goal().isEmpty(); heap++) {
            BigInteger size = heaps.sizes().get(heap);
            List<HeapRule.Option> options =
                    isDrawn(size) ? List.of() : heaps.rule().options(size.intValue());
            if (!options.isEmpty()) {
                HeapRule.Option first = options.get(0);
                prompts.add(new Prompt(
                        (heap + 1) + ":",
                        "Heap of " + size + ": leave",
                        (first.isSplit() ? first.smaller() + ", " : "") + first.larger(),
                        rules() + (splits() ? " Write two heaps with a comma between." : "")));
            }
        }
        return prompts;
    }

    private List<String> sizes() {
        return heaps.sizes().stream().map(BigInteger::toString).toList();
    }

    @Override
    public List<DomContent> editor(EditorControls controls) {
        return editor(controls, heaps.sizes().size());
    }

    static List<DomContent> editor(EditorControls controls, int count) {
        return List.of(
                controls.stepper("Heaps", NimBoard.Change.HEAPS, count, 1),
                controls.field("Sizes", NimBoard.Change.SIZES),
                controls.field("Rule", Change.RULE),
                controls.help("Such as 1,3,4 or primes, 0.137 or lasker. With 1,2 | 1,3 each player has a set."));
    }

    @Override
    public List<Command> fields() {
        return List.of(NimBoard.Change.SIZES, Change.RULE);
    }

    @Override
    public String text(Command field) {
        return field == Change.RULE ? heaps.rule().text() : String.join(", ", sizes());
    }

    @Override
    public Optional<String> changed(Action change) {
        return changed(heaps.rule().text(), sizes(), change);
    }

    static Optional<String> changed(String rule, List<String> sizes, Action change) {
        String next = rule;
        if (change.is(Change.RULE)) {
            List<String> sides = new ArrayList<>();
            for (HeapRuleText.Reading side : HeapRuleText.readSides(change.rest(), new Budget())) {
                sides.add(side.rule().text());
            }
            next = String.join(" | ", sides);
        }
        return Optional.of("heap(\"" + next + "\", " + NimBoard.changed(sizes, change) + ")");
    }
}
