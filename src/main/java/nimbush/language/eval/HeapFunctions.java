package nimbush.language.eval;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nimbush.games.heap.GrundyValues;
import nimbush.games.heap.HeapRule;
import nimbush.games.heap.HeapRuleText;
import nimbush.games.heap.Heaps;
import nimbush.games.heap.Nim;
import nimbush.games.heap.Period;
import nimbush.games.heap.SubtractionSets;
import nimbush.language.display.Display;
import nimbush.language.syntax.Builtin;
import nimbush.language.syntax.Span;
import nimbush.language.syntax.Syntax;
import nimbush.number.Rational;
import nimbush.number.ordinal.Ordinal;
import nimbush.number.surreal.Sequence;
import nimbush.number.surreal.SequenceRange;
import nimbush.rules.PositionException;
import nimbush.theory.Tables;
import nimbush.value.Value;

/** The functions that name heaps, and those that ask about the rule of a heap game. */
final class HeapFunctions {
    private final Tables tables;
    private final NoteCollector notes;

    HeapFunctions(Tables tables, NoteCollector notes) {
        this.tables = tables;
        this.notes = notes;
    }

    GameExpr nim(List<Operand> sizes) {
        List<Ordinal> heaps = new ArrayList<>();
        for (Operand heap : sizes) {
            tables.budget().spend();
            heaps.add(finite(heap).ordinal("A heap"));
        }
        return GameExpr.of(tables, new Nim(heaps));
    }

    GameExpr heaps(Operand rule, List<Operand> sizes) {
        List<BigInteger> heaps = new ArrayList<>();
        for (Operand heap : sizes) {
            tables.budget().spend();
            heaps.add(finite(heap).integerFrom(0, "A heap"));
        }
        return GameExpr.of(tables, new Heaps(rule(Builtin.HEAP, rule), heaps));
    }

    private static Operand finite(Operand heap) {
        if (heap.syntax() instanceof Syntax.Ellipsis && SequenceArithmetic.isRule(heap)) {
            throw heap.error("There can be only finitely many heaps. Give the last, as in nim(1, 2, 3, ..., 9).");
        }
        return heap;
    }

    GameExpr period(Builtin function, Operand rule) {
        Period period = GrundyValues.of(rule(function, rule), tables).period();
        int count = function == Builtin.PERIOD ? period.length() : period.start();
        return GameExpr.of(tables, Value.of(tables.games(), Rational.of(count)));
    }

    private HeapRule rule(Builtin function, Operand argument) {
        Optional<List<Operand>> members = SetEvaluator.members(argument);
        if (members.isPresent()) {
            try {
                return subtraction(members.get(), argument);
            } catch (PositionException e) {
                throw argument.error(e.reason());
            }
        }
        return argument.quoted(function, text -> {
            HeapRuleText.Reading reading = HeapRuleText.read(text, tables.budget());
            String quoted = "“" + Span.shorten(text) + "” is read ";
            for (List<SequenceRange> ways : reading.ranges()) {
                List<Display> rules = ways.stream()
                        .map(range -> Ellipses.display(range.rule(), false))
                        .toList();
                notes.remark(quoted + "with " + Ellipses.describe(rules, ways.get(0)) + ".");
            }
            reading.endless()
                    .ifPresent(rule -> notes.remark(
                            quoted + "as the rule " + Ellipses.display(rule, false) + ", for n = 0, 1, 2, …."));
            reading.doubt().ifPresent(doubt -> notes.remark(quoted + doubt));
            return reading.rule();
        });
    }

    private static HeapRule subtraction(List<Operand> members, Operand set) {
        List<Integer> listed = new ArrayList<>();
        List<Sequence> rules = new ArrayList<>();
        for (Operand member : members) {
            if (SequenceArithmetic.isRule(member)) {
                rules.add(SequenceArithmetic.sequence(member));
            } else {
                listed.add(SubtractionSets.member(member.number("A member of a subtraction set")));
            }
        }
        if (rules.size() > 1 || members.isEmpty()) {
            throw set.error(
                    "A subtraction set holds some positive whole numbers, or follows one rule, as in {1, 3, 5, ...}.");
        }
        return rules.isEmpty() ? SubtractionSets.finite(listed) : SubtractionSets.endless(listed, rules.get(0));
    }
}
