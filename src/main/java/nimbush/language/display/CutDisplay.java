package nimbush.language.display;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nimbush.number.surreal.Cut;
import nimbush.number.surreal.Sequence;

/** The sides of a form that may be endless, by their first members or by their rules. */
public final class CutDisplay {
    private static final int MEMBERS_LISTED = 3;

    private CutDisplay() {}

    /** As in 0, 1, 2, …. */
    public static List<Display> members(List<Sequence> side) {
        List<Display> members = new ArrayList<>();
        for (Sequence options : side) {
            for (int n = 0; n < (options.isConstant() ? 1 : MEMBERS_LISTED); n++) {
                members.add(NumberDisplay.of(options.at(n)));
            }
            if (!options.isConstant()) {
                members.add(Display.of(Symbol.ELLIPSIS));
            }
        }
        return members;
    }

    /** As in {n | ω − n}. Nothing if no side is endless, or one follows the digits of a real. */
    public static Optional<Display> byRule(Cut cut) {
        return rules(cut.left())
                .flatMap(left -> rules(cut.right()).map(right -> Formulas.form(left, right)))
                .filter(form -> cut.isEndless());
    }

    private static Optional<List<Display>> rules(List<Sequence> side) {
        List<Display> rules = new ArrayList<>();
        for (Sequence options : side) {
            NumberDisplay.rule(options).ifPresent(rules::add);
        }
        return rules.size() == side.size() ? Optional.of(rules) : Optional.empty();
    }
}
