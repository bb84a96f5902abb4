package nimbush.language.eval;

import java.util.ArrayList;
import java.util.List;
import nimbush.base.Budget;
import nimbush.canonical.Games;
import nimbush.number.nimber.OrdinalNimber;
import nimbush.value.Value;

/** ⊕, ⊗ and mex, which are given nimbers or ordinals and give back the same kind. */
public final class NimArithmetic {
    private final Games games;
    private final Budget budget;

    NimArithmetic(Games games) {
        this.games = games;
        this.budget = games.budget();
    }

    public Value sum(List<Operand> operands) {
        OrdinalNimber sum = OrdinalNimber.ZERO;
        for (OrdinalNimber nimber : nimbers(operands)) {
            budget.spend(1 + sum.ordinal().terms().size());
            sum = sum.add(nimber);
        }
        return like(operands, sum);
    }

    public Value product(List<Operand> operands) {
        OrdinalNimber product = OrdinalNimber.ONE;
        for (OrdinalNimber nimber : nimbers(operands)) {
            product = product.multiply(nimber, budget);
        }
        return like(operands, product);
    }

    public Value mex(List<Operand> operands) {
        NimberSet set = new NimberSet(budget);
        for (Operand operand : operands) {
            if (SequenceArithmetic.isRule(operand)) {
                set.addRule(operand);
            } else {
                set.add(nimber(operand));
            }
        }
        return like(operands, set.mex());
    }

    private List<OrdinalNimber> nimbers(List<Operand> operands) {
        List<OrdinalNimber> nimbers = new ArrayList<>();
        for (Operand operand : operands) {
            nimbers.add(nimber(operand));
        }
        return nimbers;
    }

    private OrdinalNimber nimber(Operand operand) {
        Value value = operand.value();
        budget.spend(value.cost());
        return value.asOrdinalNimber()
                .or(() -> value.asOrdinal().map(OrdinalNimber::new))
                .orElseThrow(() -> operand.error("Nim arithmetic needs nimbers, or whole numbers from 0 up."));
    }

    private Value like(List<Operand> operands, OrdinalNimber result) {
        boolean anyNimber = false;
        boolean anyOrdinal = false;
        for (Operand operand : operands) {
            budget.spend();
            if (operand.result() instanceof Datum.Rule rule) {
                anyNimber |= rule.starred();
                anyOrdinal |= !rule.starred();
            } else {
                anyNimber |= operand.isNimber();
                anyOrdinal |= operand.value().asOrdinalNimber().isEmpty();
            }
            if (anyNimber && anyOrdinal) {
                throw operand.error("Nim arithmetic needs all nimbers, as in *6 ⊗ *13, or all whole numbers.");
            }
        }
        return anyNimber ? Value.of(games, result) : Value.of(games, result.ordinal());
    }
}
