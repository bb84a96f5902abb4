package nimbush.games.hackenbush.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import nimbush.base.Budget;
import nimbush.canonical.Game;
import nimbush.canonical.Games;
import nimbush.games.hackenbush.engine.BestCut;
import nimbush.rules.Colour;
import nimbush.rules.Player;
import nimbush.theory.Tables;

class AnalysisTest {
    private final Tables tables = new Tables(new Budget());
    private final Games games = tables.games();

    @Provide
    Arbitrary<Picture> pictures() {
        return Pictures.upTo(8, "br", "brg", "g", "brggg");
    }

    @Provide
    Arbitrary<Picture> green() {
        return Pictures.upTo(11, "g");
    }

    @Property(tries = 300)
    void aCutDropsWhatNoLongerReachesTheGround(@ForAll("pictures") Picture picture) {
        FullSearch search = new FullSearch(picture, games);
        int standing = search.standing(search.all());
        for (int edge = 0; edge < picture.edges().size(); edge++) {
            int others = standing & ~(1 << edge);
            assertEquals(others != standing, picture.reachesGround(edge));
            assertEquals(others & ~search.standing(others), FullSearch.setOf(picture.dropped(edge)));
            assertSame(search.value(others), new FullSearch(picture.cut(edge), games).value());
        }
    }

    @Property(tries = 300)
    void eachBlockComesAfterItsLoadsAndIsWorthWhatItsBranchIs(@ForAll("pictures") Picture picture) {
        Analysis analysis = Analysis.of(picture, tables);
        BlockTree structure = picture.structure();
        for (Block block : structure.blocks()) {
            FullSearch search = new FullSearch(picture, block.root(), games);
            Game value = search.value(FullSearch.setOf(structure.edgesFrom(block)));
            assertSame(value, analysis.value(block));
            assertEquals(Optional.of(value), analysis.known(block).exact());
            assertEquals(Optional.of(block), structure.blockOf(block.edges().get(0)));
            for (int vertex : block.vertices()) {
                Game load = games.zero();
                for (Block above : structure.standingOn(vertex)) {
                    assertTrue(above.index() < block.index());
                    load = games.add(load, analysis.value(above));
                }
                assertSame(load, analysis.load(vertex));
                assertEquals(Optional.of(load), analysis.knownLoad(vertex));
            }
        }
        Game sum = structure.pieces().stream().map(analysis::value).reduce(games.zero(), games::add);
        assertSame(new FullSearch(picture, games).value(), sum);
    }

    @Property(tries = 300)
    void theBestCutsOfABlockAreItsUndominatedOptions(@ForAll("pictures") Picture picture, @ForAll Player player) {
        Analysis analysis = Analysis.of(picture, tables);
        for (Block block : picture.structure().blocks()) {
            FullSearch search = new FullSearch(picture, block.root(), games);
            int branch = FullSearch.setOf(picture.structure().edgesFrom(block));
            Set<Game> options = new HashSet<>(search.options(branch, player));
            Set<Game> undominated = new HashSet<>(options);
            undominated.removeIf(option -> options.stream()
                    .anyMatch(rival -> !rival.equals(option)
                            && games.compare(rival, option).isNoBetterFor(player.opponent())));
            List<BestCut> best = analysis.bestCuts(block, player);
            for (BestCut cut : best) {
                assertTrue(picture.edges().get(cut.edge()).colour().isCutBy(player));
                assertSame(search.value(branch & ~(1 << cut.edge())), cut.value());
                assertTrue(undominated.remove(cut.value()));
            }
            assertEquals(Set.of(), undominated);
        }
    }

    @Property(tries = 600)
    void aWinningCutLeavesTheOpponentLost(@ForAll("pictures") Picture picture, @ForAll Player player) {
        Analysis analysis = Analysis.of(picture, tables);
        FullSearch search = new FullSearch(picture, games);
        List<Integer> found = analysis.winningCuts(player);
        List<Integer> winning = new ArrayList<>();
        for (EdgeCut cut : picture.cuts(player)) {
            Game left = search.value(search.all() & ~(1 << cut.edge()));
            assertSame(left, cut.canonicalForm(tables));
            assertEquals(Optional.of(left), cut.known(tables).exact());
            if (!left.outcome().winsStarting(player.opponent())) {
                winning.add(cut.edge());
            }
        }
        assertEquals(winning, found);
    }

    @Example
    void theWinningCutsOfALargeTreeAreFoundTogether() {
        for (String palette : List.of("br", "g")) {
            Picture tree = Pictures.tall(2000, 4, palette, new Random(3));
            Player player = tree.winsStarting(Player.LEFT, tables) ? Player.LEFT : Player.RIGHT;
            int[] clockReadings = {0};
            Tables counted = new Tables(new Budget(() -> clockReadings[0]++));
            List<Integer> winning = Analysis.of(tree, counted).winningCuts(player);
            assertTrue(clockReadings[0] < 200, "a thousand steps pass between readings");
            assertFalse(winning.isEmpty());
            List<Integer> sample = new ArrayList<>(List.of(winning.get(0)));
            for (int edge = 0; edge < 2000; edge += 97) {
                sample.add(edge);
            }
            for (int edge : sample) {
                boolean wins = tree.edges().get(edge).colour().isCutBy(player)
                        && !tree.cut(edge).canonicalForm(tables).outcome().winsStarting(player.opponent());
                assertEquals(wins, winning.contains(edge));
            }
        }
    }

    @Property(tries = 300)
    void theWayBackFromTheHeapsEndsAtAWinningCut(@ForAll("green") Picture picture) {
        Fusion fusion = Analysis.of(picture, tables).fusion().orElseThrow();
        FullSearch search = new FullSearch(picture, games);
        assertSame(search.value(), games.nimber(fusion.heapOn(0)));
        List<Fusion.Step> steps = fusion.wayBack();
        assertEquals(search.value().isZero(), steps.isEmpty());
        if (!steps.isEmpty()) {
            int edge = steps.get(steps.size() - 1).edge();
            assertTrue(search.value(search.all() & ~(1 << edge)).isZero());
        }
    }

    @Property(tries = 200)
    void fusingTurnsTheEdgesOnCyclesIntoLoopsAndKeepsTheValue(@ForAll("green") Picture picture) {
        Fusion fusion = Analysis.of(picture, tables).fusion().orElseThrow();
        List<Edge> fused = new ArrayList<>();
        for (int i = 0; i < picture.edges().size(); i++) {
            int from = fusion.fusedWith(picture.edges().get(i).from());
            int to = fusion.fusedWith(picture.edges().get(i).to());
            fused.add(new Edge(from, to, Colour.GREEN));
            assertEquals(picture.reachesGround(i) && from == to, fusion.isOnCycle(i));
        }
        assertSame(new FullSearch(picture, games).value(), new FullSearch(new Picture(fused), games).value());
        assertSame(new FullSearch(picture, games).value(), games.nimber(fusion.heapOn(0)));
    }
}
