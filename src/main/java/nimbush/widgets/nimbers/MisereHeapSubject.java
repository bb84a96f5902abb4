package nimbush.widgets.nimbers;

import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.p;
import static j2html.TagCreator.text;

import j2html.tags.DomContent;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import nimbush.canonical.Outcome;
import nimbush.draw.Scene;
import nimbush.games.heap.HeapRule.Option;
import nimbush.games.heap.Heaps;
import nimbush.language.display.Display;
import nimbush.language.display.Formulas;
import nimbush.language.display.MisereDisplay;
import nimbush.language.display.NumberDisplay;
import nimbush.number.ordinal.Ordinal;
import nimbush.rules.Player;
import nimbush.theory.misere.MiserePlay;
import nimbush.ui.Action;
import nimbush.ui.Keys;
import nimbush.ui.MathMarkup;
import nimbush.ui.MutableState;
import nimbush.ui.Notices;
import nimbush.ui.Slice;
import nimbush.ui.State;
import nimbush.ui.TableExport;
import nimbush.ui.Ui;
import nimbush.ui.Words;
import nimbush.widgets.nimbers.figure.GenusCell;

/** A heap game in which the last move loses: the outcome and genus of each heap, and a position's winning moves. */
final class MisereHeapSubject implements NimbersSubject {
    private static final int MOST_MOVES = 20;
    private static final int MOST_LOSERS = 24;
    private static final int MOST_EXPORTED = 20_000;

    /** The table has these turns before the answer, which may take all the time that is left. */
    private static final int TURNS_AHEAD = 3;

    private final HeapQuestion question;
    private final State state;
    private final Slice slice;
    private final MisereHeaps heaps;

    /** The first heap of the position, or −1 if there is none that can be played. */
    private final int chosen;

    private final HeapFigure figure;

    MisereHeapSubject(HeapQuestion question, State state, Slice slice) {
        this.question = question;
        this.state = state;
        this.slice = slice;
        this.heaps = MisereHeaps.of(question.rule(), slice.tables());
        this.chosen = question.game().isPresent() ? question.sizes().get(0).intValue() : -1;
        this.figure = new HeapFigure(state, chosen, 0, Optional.empty());
    }

    @Override
    public Tab tab() {
        return Tab.HEAP_GAMES;
    }

    @Override
    public void act(Action action, MutableState state) {
        if (action.sets(NimbersKeys.GAME)) {
            HeapControls.chooseGame(action.value(), question, state);
        } else if (action.is(NimbersCommand.FURTHER)) {
            state.set(NimbersKeys.EFFORT, effort() < 1 << 20 ? 4 * effort() : effort());
        } else {
            // A stray tap or key on a heap that is out of reach would begin a search that has little hope.
            figure.act(action, Optional.empty(), state)
                    .filter(heap -> Math.min(heap, figure.last()) < heaps.wins.known())
                    .ifPresent(heap -> NimbersView.ask(state, HeapQuestion.expression(question.written(), "" + heap)));
        }
    }

    private int effort() {
        return state.get(NimbersKeys.EFFORT).orElse(1);
    }

    private void fill(int turns) {
        slice.run(() -> heaps.fill(Math.min(figure.last(), Heaps.MAX_PLAYED), effort(), turns));
    }

    @Override
    public void settle(MutableState state) {
        HeapControls.settle(question, state);
        fill(TURNS_AHEAD);
    }

    @Override
    public Optional<String> position() {
        return question.sizes().isEmpty()
                ? Optional.empty()
                : Optional.of(new Heaps(question.rule(), question.sizes()).text());
    }

    @Override
    public Optional<String> game() {
        return question.game();
    }

    @Override
    public Optional<DomContent> mex() {
        return Optional.empty();
    }

    @Override
    public DomContent figure() {
        fill(Integer.MAX_VALUE);
        Set<Integer> leftWhole = new HashSet<>();
        if (chosen >= 0 && chosen < heaps.wins.known()) {
            question.rule().options(chosen).stream()
                    .filter(option -> !option.isSplit())
                    .forEach(option -> leftWhole.add(option.larger()));
        }
        Scene scene = figure.page(
                "The misère outcomes and genera",
                (heap, middle) ->
                        new GenusCell(heaps.wins.get(heap), heaps.genera.get(heap), heaps.tame.get(heap)).marks(middle),
                heap -> (heap == chosen ? " chosen" : leftWhole.contains(heap) ? " lit" : "")
                        + (heaps.tame.get(heap).orElse(true) ? "" : " wild"));
        return figure.stage(scene);
    }

    @Override
    public List<DomContent> work() {
        DomContent key =
                p("Each heap has its genus beneath its size. The misère P-positions, which whoever starts loses, are"
                                + " ringed, and wild heaps have a dashed border.")
                        .withClass("quiet small");
        return List.of(
                HeapControls.of(question, each(), state),
                figure(),
                div(key, figure.controls()).withClass("hint").withData("key", "hint"),
                TableExport.controls(state, slice, this::rows));
    }

    private List<List<Display>> rows() {
        List<List<Display>> rows = new ArrayList<>();
        rows.add(List.of("n", "outcome", "genus", "kind").stream()
                .map(Display::name)
                .toList());
        int last = Math.min(figure.last(), heaps.wins.known() - 1);
        Display unknown = Display.name("unknown");
        for (int heap = Math.max(0, last - MOST_EXPORTED); heap <= last; heap++) {
            rows.add(List.of(
                    Formulas.number(heap),
                    Display.name(heaps.wins.get(heap).orElseThrow() ? "N" : "P"),
                    heaps.genera.get(heap).map(MisereHeapSubject::power).orElse(unknown),
                    heaps.tame
                            .get(heap)
                            .map(tame -> Display.name(tame ? "tame" : "wild"))
                            .orElse(unknown)));
        }
        return rows;
    }

    private static Display power(List<Ordinal> genus) {
        return MisereDisplay.genus(genus.stream().map(NumberDisplay::of).toList());
    }

    @Override
    public List<DomContent> reasons() {
        List<DomContent> panels = new ArrayList<>();
        game().flatMap(game -> NimbersView.misereOutcome(game, slice).outcome())
                .ifPresent(outcome -> panels.add(moves(outcome)));
        fill(Integer.MAX_VALUE);
        panels.add(Ui.panel("Misère P-positions", losers(), reach()));
        panels.add(Ui.panel(
                "Genus",
                genusOfChosen(),
                p(
                        "The base of a genus is the Grundy value of normal play. Raised are the misère values of the heap alone"
                                + " and beside 1, 2, … Nim heaps of two, and the last two alternate for ever. A first digit of 0"
                                + " means that whoever starts loses."),
                p("Tame heaps add up as positions of misère Nim do. A wild heap is unlike any of those, so a sum that"
                        + " holds one is searched.")));
        return panels;
    }

    private DomContent genusOfChosen() {
        String kind = heaps.tame
                .get(chosen)
                .map(tame -> tame ? " It is tame." : " It is wild.")
                .orElse("");
        return heaps.genera
                .get(chosen)
                .<DomContent>map(genus -> p(
                        text("A heap of " + PeriodText.grouped(chosen) + " has the genus "),
                        MathMarkup.inline(power(genus), "."),
                        text(kind)))
                .orElse(each());
    }

    private DomContent losers() {
        List<String> losers = IntStream.range(0, heaps.wins.known())
                .filter(heap -> !heaps.wins.get(heap).orElseThrow())
                .limit(MOST_LOSERS + 1)
                .mapToObj(Integer::toString)
                .toList();
        if (heaps.wins.known() == 0) {
            return each();
        }
        String range = "Up to heap " + PeriodText.grouped(heaps.wins.known() - 1);
        return losers.isEmpty()
                ? p(range + " there is none.")
                : losers.size() > MOST_LOSERS
                        ? p("The first are " + String.join(", ", losers.subList(0, MOST_LOSERS)) + ".")
                        : p(range + ": " + String.join(", ", losers) + ".");
    }

    /** How far each fact is known, if that is short of the page. */
    private DomContent reach() {
        if (heaps.tame.known() > figure.last()) {
            return each();
        } else if (slice.willGoOn()) {
            return p("The table is filling in…").withClass("quiet");
        }
        String known =
                "The search stopped with outcomes for " + Words.count(heaps.wins.known(), "heap") + ", genera for "
                        + PeriodText.grouped(heaps.genera.known()) + ", and tame or wild for "
                        + PeriodText.grouped(heaps.tame.known()) + "."
                        + " In the table, N or P is an outcome with no genus, ? may be tame or wild, and a dot"
                        + " was not reached. To search for one such heap, type its size.";
        return each(
                p(known).withClass("quiet"),
                heaps.canGoFurther(Math.min(figure.last(), Heaps.MAX_PLAYED))
                        ? Ui.button("Search further", NimbersCommand.FURTHER)
                        : each());
    }

    private DomContent moves(Outcome outcome) {
        if (outcome == Outcome.P) {
            return Ui.panel("No winning move", p("Every move leaves a position that the other player wins."));
        }
        List<DomContent> buttons = new ArrayList<>();
        boolean complete = slice.attempt(() -> addWinningMoves(buttons)).isPresent();
        if (complete && buttons.isEmpty()) {
            return Ui.panel("No move", p("There is no move, so whoever starts has already won."));
        }
        return Ui.panel(
                "Winning moves",
                div().with(buttons.subList(0, Math.min(buttons.size(), MOST_MOVES)))
                        .withClass("steps"),
                buttons.size() > MOST_MOVES
                        ? p("There are more.")
                        : complete
                                ? each()
                                : buttons.isEmpty() || slice.willGoOn()
                                        ? Notices.unreached(slice)
                                        : p("The other moves were not all searched.")
                                                .withClass("quiet"));
    }

    /** Stops at one more than are shown. */
    private boolean addWinningMoves(List<DomContent> buttons) {
        List<BigInteger> sizes = question.sizes();
        for (int place = 0; place < sizes.size(); place++) {
            int size = sizes.get(place).intValue();
            boolean isRepeat = sizes.indexOf(sizes.get(place)) < place;
            for (Option option : isRepeat ? List.<Option>of() : question.rule().options(size)) {
                List<BigInteger> left = new ArrayList<>(sizes);
                left.remove(place);
                left.addAll(place, HeapOptions.left(option, BigInteger.ZERO));
                if (!new MiserePlay(slice.tables()).winsStarting(new Heaps(question.rule(), left), Player.RIGHT)) {
                    String where = sizes.size() > 1 ? "Heap of " + PeriodText.grouped(size) + ": " : "";
                    buttons.add(Ui.button(
                                    where + HeapOptions.inWords(size, option, BigInteger.ZERO),
                                    Keys.EXPR.to(question.with(left)))
                            .withData("once", ""));
                }
                if (buttons.size() > MOST_MOVES) {
                    return true;
                }
            }
        }
        return true;
    }
}
