package nimbush.ui.number;

import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.p;
import static j2html.TagCreator.span;
import static j2html.TagCreator.text;

import j2html.tags.DomContent;
import j2html.tags.specialized.PTag;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nimbush.draw.Scene;
import nimbush.draw.Svg;
import nimbush.draw.tree.ConvergenceFigure;
import nimbush.language.eval.Trace;
import nimbush.number.surreal.Cut;
import nimbush.number.surreal.Sequence;
import nimbush.number.surreal.Surreal;
import nimbush.rules.Player;
import nimbush.value.Value;

/** What the sides of a form demand of a number, in words and as a figure. */
public final class FormSides {
    private static final int ROWS = 5;

    private FormSides() {}

    /** The best options of the form that was typed, if all its options are numbers. */
    public static Optional<Cut> typed(Trace trace) {
        if (!trace.isForm()) {
            return trace.term().flatMap(term -> term.cut()).map(Cut::withoutDominated);
        }
        List<List<Sequence>> sides = new ArrayList<>();
        for (Player player : List.of(Player.LEFT, Player.RIGHT)) {
            List<Value> options = trace.options(player);
            if (!options.stream().allMatch(Value::isNumber)) {
                return Optional.empty();
            }
            sides.add(options.stream()
                    .map(option -> Sequence.constant(option.numberPart()))
                    .toList());
        }
        return Optional.of(new Cut(sides.get(0), sides.get(1)).withoutDominated());
    }

    /** As in "It is the first number born between 1/4 and 1." */
    public static DomContent aim(Cut cut) {
        if (cut.left().isEmpty() && cut.right().isEmpty()) {
            return p("With nothing on either side, every number would do, and 0 is the first born.");
        }
        PTag aim = p("It is the first number born ");
        if (!cut.isEndless() && !cut.left().isEmpty() && !cut.right().isEmpty()) {
            return aim.with(text("between "), flat(cut.left()), text(" and "), flat(cut.right()), text("."));
        }
        if (!cut.left().isEmpty()) {
            aim.with(text("above "), flat(cut.left()), text(cut.right().isEmpty() ? "" : " and "));
        }
        if (!cut.right().isEmpty()) {
            aim.with(text("below "), flat(cut.right()));
        }
        List<Sequence> last = cut.right().isEmpty() ? cut.left() : cut.right();
        return aim.withText(last.get(last.size() - 1).isConstant() ? "." : "");
    }

    private static DomContent flat(List<Sequence> side) {
        return span(NumberNames.side(side)).withClass("flat");
    }

    /** The sides closing on the number, if either is endless and neither has more than one option or rule. */
    public static DomContent figure(Cut cut, Surreal number, int width) {
        if (!cut.isEndless() || cut.left().size() > 1 || cut.right().size() > 1) {
            return each();
        }
        List<ConvergenceFigure.Row> rows = new ArrayList<>();
        for (int n = 0; n < ROWS; n++) {
            rows.add(new ConvergenceFigure.Row("", member(cut.left(), n), member(cut.right(), n)));
        }
        Scene scene = ConvergenceFigure.draw(
                rows,
                !member(cut.left(), 1).isEmpty(),
                !member(cut.right(), 1).isEmpty(),
                NumberNames.of(number),
                width);
        return div(Svg.inline(scene)).withClass("drawing");
    }

    private static String member(List<Sequence> side, int n) {
        return side.isEmpty() || (n > 0 && side.get(0).isConstant())
                ? ""
                : NumberNames.of(side.get(0).at(n));
    }
}
