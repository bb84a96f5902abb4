package nimbush.widgets.nimbers;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import nimbush.functions.NimberFunctions;
import nimbush.functions.NumberFunctions;
import nimbush.language.eval.Evaluation;
import nimbush.language.eval.GameExpr;
import nimbush.language.syntax.Operator;
import nimbush.language.syntax.Signature;
import nimbush.number.nimber.OrdinalNimber;
import nimbush.value.Value;

/**
 * The outermost step of an expression in nimbers. A power −1 is taken as the quotient that it is.
 *
 * @param exponent of a power, whose only operand is its base
 */
record Calculation(Kind kind, List<OrdinalNimber> operands, BigInteger exponent, OrdinalNimber result) {
    enum Kind {
        SUM,
        PRODUCT,
        QUOTIENT,
        POWER,
        ROOT,
        MEX
    }

    private static final Map<Signature, Kind> OF_FUNCTIONS = Map.of(
            NimberFunctions.NIM_SUM, Kind.SUM,
            NimberFunctions.NIM_PRODUCT, Kind.PRODUCT,
            NumberFunctions.SQRT, Kind.ROOT,
            NimberFunctions.MEX, Kind.MEX);

    static Optional<Calculation> of(Evaluation evaluation) {
        Optional<OrdinalNimber> result = evaluation.value().flatMap(Value::asOrdinalNimber);
        Optional<Kind> kind = kind(evaluation);
        if (result.isEmpty() || kind.isEmpty()) {
            return Optional.empty();
        }
        List<GameExpr> terms = evaluation.trace().operands();
        Optional<BigInteger> exponent = Optional.of(BigInteger.ONE);
        if (kind.get() == Kind.POWER && terms.size() == 2) {
            exponent = terms.get(1).value().asInteger();
            terms = terms.subList(0, 1);
        }
        List<OrdinalNimber> operands = new ArrayList<>();
        terms.forEach(term -> term.value().asOrdinalNimber().ifPresent(operands::add));
        if (operands.size() < terms.size() || exponent.isEmpty() || (operands.isEmpty() && kind.get() != Kind.MEX)) {
            return Optional.empty();
        }
        if (exponent.get().equals(BigInteger.valueOf(-1))) {
            operands.add(0, OrdinalNimber.ONE);
            kind = Optional.of(Kind.QUOTIENT);
        }
        return Optional.of(new Calculation(kind.get(), operands, exponent.get(), result.get()));
    }

    private static Optional<Kind> kind(Evaluation evaluation) {
        Optional<Signature> function = evaluation.trace().function();
        if (function.isPresent()) {
            return Optional.ofNullable(OF_FUNCTIONS.get(function.get()));
        }
        List<Operator> operators = evaluation.trace().operators();
        if (operators.isEmpty()) {
            return Optional.empty();
        }
        if (operators.contains(Operator.DIVIDED)) {
            return Optional.of(Kind.QUOTIENT).filter(unused -> operators.size() == 1);
        }
        // Each nimber is its own negative, so a difference is a sum.
        return switch (operators.get(0).level()) {
            case SUM -> Optional.of(Kind.SUM);
            case PRODUCT -> Optional.of(Kind.PRODUCT);
            case POWER -> Optional.of(Kind.POWER);
            default -> Optional.empty();
        };
    }

    /** The cell of the tables that holds this, or that checks it. */
    Optional<Cell> cell() {
        return switch (kind) {
            case SUM, PRODUCT ->
                operands.size() == 2
                        ? Cell.of(
                                kind == Kind.SUM ? Operation.SUM : Operation.PRODUCT, operands.get(0), operands.get(1))
                        : Optional.empty();
            case QUOTIENT -> Cell.of(Operation.PRODUCT, operands.get(1), result);
            case ROOT -> Cell.of(Operation.PRODUCT, result, result);
            case POWER, MEX -> Optional.empty();
        };
    }
}
