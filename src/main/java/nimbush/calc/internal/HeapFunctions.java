package nimbush.calc.internal;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nimbush.math.Rational;
import nimbush.notation.Display;
import nimbush.notation.syntax.Builtin;
import nimbush.notation.syntax.Span;
import nimbush.notation.syntax.Syntax;
import nimbush.ordinal.Ordinal;
import nimbush.rules.PositionException;
import nimbush.rules.Tables;
import nimbush.rules.heap.GrundyValues;
import nimbush.rules.heap.Heaps;
import nimbush.rules.heap.Nim;
import nimbush.rules.heap.Period;
import nimbush.rules.heap.Rule;
import nimbush.rules.heap.RuleText;
import nimbush.rules.heap.SubtractionSets;
import nimbush.surreal.Range;
import nimbush.surreal.Sequence;
import nimbush.value.Value;

/** The functions that name heaps, and those that ask about the rule of a heap game. */
final class HeapFunctions {
    private final Tables tables;
    private final Notes notes;

    HeapFunctions(Tables tables, Notes notes) {
        this.tables = tables;
        this.notes = notes;
    }

    Term nim(List<Operand> sizes) {
        List<Ordinal> heaps = new ArrayList<>();
        for (Operand heap : sizes) {
            tables.budget().spend();
            heaps.add(finite(heap).ordinal("A heap"));
        }
        return Term.of(tables, new Nim(heaps));
    }

    Term heaps(Operand rule, List<Operand> sizes) {
        List<BigInteger> heaps = new ArrayList<>();
        for (Operand heap : sizes) {
            tables.budget().spend();
            heaps.add(finite(heap).integerFrom(0, "A heap"));
        }
        return Term.of(tables, new Heaps(rule(Builtin.HEAP, rule), heaps));
    }

    private static Operand finite(Operand heap) {
        if (heap.syntax() instanceof Syntax.Ellipsis && Rules.isRule(heap)) {
            throw heap.error("There can be only finitely many heaps. Give the last, as in nim(1, 2, 3, ..., 9).");
        }
        return heap;
    }

    Term period(Builtin function, Operand rule) {
        Period period = GrundyValues.of(rule(function, rule), tables).period();
        int count = function == Builtin.PERIOD ? period.length() : period.start();
        return Term.of(tables, Value.of(tables.games(), Rational.of(count)));
    }

    private Rule rule(Builtin function, Operand argument) {
        Optional<List<Operand>> members = Sets.members(argument);
        if (members.isPresent()) {
            try {
                return subtraction(members.get(), argument);
            } catch (PositionException e) {
                throw argument.error(e.reason());
            }
        }
        return argument.quoted(function, text -> {
            RuleText.Reading reading = RuleText.read(text, tables.budget());
            String quoted = "“" + Span.shorten(text) + "” is read ";
            for (List<Range> ways : reading.ranges()) {
                List<Display> rules = ways.stream()
                        .map(range -> Ranges.display(range.rule(), false))
                        .toList();
                notes.remark(quoted + "with " + Ranges.describe(rules, ways.get(0)) + ".");
            }
            reading.endless()
                    .ifPresent(rule -> notes.remark(
                            quoted + "as the rule " + Ranges.display(rule, false) + ", for n = 0, 1, 2, …."));
            reading.doubt().ifPresent(doubt -> notes.remark(quoted + doubt));
            return reading.rule();
        });
    }

    private static Rule subtraction(List<Operand> members, Operand set) {
        List<Integer> listed = new ArrayList<>();
        List<Sequence> rules = new ArrayList<>();
        for (Operand member : members) {
            if (Rules.isRule(member)) {
                rules.add(Rules.sequence(member));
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
