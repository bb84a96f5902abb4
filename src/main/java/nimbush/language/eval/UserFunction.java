package nimbush.language.eval;

import java.util.ArrayList;
import java.util.List;
import nimbush.language.syntax.Operator;
import nimbush.language.syntax.Syntax;
import nimbush.language.syntax.SyntaxWalk;
import org.jspecify.annotations.Nullable;

/** A function that the reader has defined: its clauses, and the results that it remembers. */
final class UserFunction implements Datum {
    /**
     * One clause.
     *
     * @param values the argument that it asks for in each place that has no parameter
     * @param closure the definitions that its body uses, as they were when it was defined
     * @param notes those of the text in which it stands
     * @param serial rises with each clause that is given to the name
     */
    record Clause(Syntax.Clause syntax, List<Datum> values, Scope closure, NoteCollector notes, int serial) {
        Syntax body() {
            return syntax.parts().get(values.size());
        }

        boolean isParameter(int place) {
            return !syntax.parameters().get(place).isEmpty();
        }

        boolean isGeneral() {
            return !syntax.parameters().contains("");
        }

        boolean takes(List<Datum> arguments) {
            for (int i = 0; i < values.size(); i++) {
                if (!isParameter(i) && !isAlike(values.get(i), arguments.get(i))) {
                    return false;
                }
            }
            return true;
        }

        private boolean isAlike(Datum value, Datum argument) {
            return value.getClass() == argument.getClass()
                    && Comparisons.holds(new Operand(value, syntax), Operator.EQUAL, new Operand(argument, syntax));
        }

        /** Whether it is for just the same arguments as another, which it then replaces. */
        boolean repeats(Clause other) {
            for (int i = 0; i < values.size(); i++) {
                if (isParameter(i) != other.isParameter(i)) {
                    return false;
                }
            }
            return takes(other.values);
        }
    }

    final String name;
    final int arity;
    final ResultTable results = new ResultTable();
    private final List<Clause> clauses;

    private UserFunction(String name, List<Clause> clauses) {
        this.name = name;
        this.arity = clauses.get(0).values.size();
        this.clauses = clauses;
    }

    /** The function that a clause makes, with the earlier clauses of its name if they take as many arguments. */
    static UserFunction of(Syntax.Clause syntax, List<Datum> values, Scope scope, NodeEvaluator nodes) {
        Scope closure = new Scope();
        new SyntaxWalk<Boolean>(syntax.parts().get(values.size()), (node, parts) -> capture(node, scope, closure))
                .finish(nodes.tables.budget());
        String name = syntax.function().written();
        List<Clause> clauses = new ArrayList<>();
        if (syntax.adds() && scope.find(syntax.function()) instanceof UserFunction earlier) {
            clauses.addAll(earlier.arity == values.size() ? earlier.clauses : List.of());
            if (clauses.isEmpty()) {
                nodes.notes.remark(
                        "The earlier " + name + " took another number of arguments, so this one replaces it.");
            }
        }
        int serial = 0;
        for (Clause clause : clauses) {
            serial = Math.max(serial, clause.serial + 1);
        }
        Clause added = new Clause(syntax, values, closure, nodes.notes, serial);
        int place = 0;
        while (place < clauses.size() && !clauses.get(place).isGeneral() && !added.repeats(clauses.get(place))) {
            place++;
        }
        if (place < clauses.size() && added.repeats(clauses.get(place))) {
            Clause replaced = clauses.remove(place);
            for (Clause kept : clauses) {
                if (added.isGeneral() && kept.serial < replaced.serial) {
                    nodes.notes.remark(
                            name + " is given a new rule, but keeps its earlier clauses for particular arguments."
                                    + " To start afresh, forget those or use another name.");
                }
            }
        }
        clauses.add(place, added);
        return new UserFunction(name, clauses);
    }

    private static boolean capture(Syntax node, Scope from, Scope closure) {
        if ((node instanceof Syntax.Apply call ? call.function() : node) instanceof Syntax.Name name) {
            if (name.defined()) {
                closure.capture(name.key(), from);
            }
        }
        return true;
    }

    /** The first clause that takes the arguments. One for every argument comes last. */
    @Nullable
    Clause clauseFor(List<Datum> arguments) {
        for (Clause clause : clauses) {
            if (clause.takes(arguments)) {
                return clause;
            }
        }
        return null;
    }
}
