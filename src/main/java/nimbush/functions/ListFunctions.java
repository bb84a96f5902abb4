package nimbush.functions;

import java.util.ArrayList;
import java.util.List;
import nimbush.base.LimitException;
import nimbush.canonical.Census;
import nimbush.canonical.Game;
import nimbush.canonical.Relation;
import nimbush.language.eval.Call;
import nimbush.language.eval.Datum;
import nimbush.language.eval.GameExpr;
import nimbush.language.eval.Items;
import nimbush.language.eval.LibraryFunction;
import nimbush.language.eval.Operand;
import nimbush.language.eval.SumHistory;
import nimbush.language.syntax.Param;
import nimbush.language.syntax.Syntax;
import nimbush.number.Rational;
import nimbush.rules.Player;
import nimbush.rules.Sum;
import nimbush.value.GameOperators;
import nimbush.value.Value;

/** The functions that make lists, and those that are taken over them. */
public final class ListFunctions {
    private static final int LONGEST_TEXT = 1_000_000;
    private static final Param ITEMS = Param.more(Param.Type.GAME);

    public static final LibraryFunction TABLE = LibraryFunction.named(
                    "table",
                    Param.of("f(n)", Param.Type.TABULATED),
                    Param.game("n in 1..10").optional())
            .help("The values of an expression over one range or two.")
            .mistakenAs("tabulate")
            // The parser has made its arguments one comprehension.
            .body(call -> call.argument(0).result());

    public static final LibraryFunction LENGTH = LibraryFunction.named("len", Param.game("list"))
            .help("How many items a list has, or how many letters a text has.")
            .mistakenAs("length", "size")
            .body(call -> call.result(Rational.of(
                    call.argument(0).result() instanceof Datum.Quotation text
                            ? text.text().length()
                            : call.argument(0).list().size())));

    public static final LibraryFunction JOIN = LibraryFunction.named("join", ITEMS)
            .help("Lists end to end, or texts.")
            .mistakenAs("concat", "append")
            .body(ListFunctions::join);

    public static final LibraryFunction SUM = LibraryFunction.named("sum", ITEMS)
            .help("The sum of the items of a list.")
            .body(ListFunctions::sum);

    public static final LibraryFunction PRODUCT = LibraryFunction.named("product", ITEMS)
            .help("The product of the items of a list.")
            .mistakenAs("prod")
            .body(ListFunctions::product);

    public static final LibraryFunction EVERY = LibraryFunction.named("all", ITEMS)
            .help("Whether every statement in a list is true.")
            .body(call -> new Datum.Truth(count(call, false) == 0));

    public static final LibraryFunction ANY = LibraryFunction.named("any", ITEMS)
            .help("Whether some statement in a list is true.")
            .body(call -> new Datum.Truth(count(call, true) > 0));

    public static final LibraryFunction COUNT = LibraryFunction.named("count", ITEMS)
            .help("How many statements in a list are true.")
            .body(call -> call.result(Rational.of(count(call, true))));

    public static final LibraryFunction MIN = LibraryFunction.named("min", ITEMS)
            .help("The item that is at most every other.")
            .body(call -> best(call, Player.RIGHT));

    public static final LibraryFunction MAX = LibraryFunction.named("max", ITEMS)
            .help("The item that is at least every other.")
            .body(call -> best(call, Player.LEFT));

    public static final LibraryFunction LEFT_OPTIONS = LibraryFunction.named("leftoptions", Param.game("G"))
            .help("What Left can move to, in the form or the position as it is written.")
            .body(call -> options(call.argument(0), Player.LEFT));

    public static final LibraryFunction RIGHT_OPTIONS = LibraryFunction.named("rightoptions", Param.game("G"))
            .help("What Right can move to, in the form or the position as it is written.")
            .body(call -> options(call.argument(0), Player.RIGHT));

    public static final LibraryFunction LEFT_INCENTIVES = LibraryFunction.named("leftincentives", Param.game("G"))
            .help("What Left gains by each move in the canonical form, less any gain that another exceeds.")
            .body(call -> incentives(call, Player.LEFT));

    public static final LibraryFunction RIGHT_INCENTIVES = LibraryFunction.named("rightincentives", Param.game("G"))
            .help("What Right gains by each move in the canonical form, less any gain that another exceeds.")
            .body(call -> incentives(call, Player.RIGHT));

    public static final LibraryFunction BORN = LibraryFunction.named("born", Param.size("n"))
            .help("The games that are born by day n.")
            .body(ListFunctions::born);

    public static final List<LibraryFunction> ALL = List.of(
            TABLE,
            LENGTH,
            JOIN,
            SUM,
            PRODUCT,
            EVERY,
            ANY,
            COUNT,
            MIN,
            MAX,
            LEFT_OPTIONS,
            RIGHT_OPTIONS,
            LEFT_INCENTIVES,
            RIGHT_INCENTIVES,
            BORN);

    private ListFunctions() {}

    private static Datum join(Call call) {
        List<Datum> all = new ArrayList<>();
        for (int i = 0; i < call.count(); i++) {
            Operand part = call.argument(i);
            all.addAll(part.result() instanceof Items list ? list.all() : List.of(part.asItem()));
            call.budget().spend(all.size());
            Items.requireRoom(all.size());
        }
        // Texts that are the arguments themselves are joined as texts, and lists of texts as lists.
        boolean ofTexts = !all.isEmpty();
        for (int i = 0; i < call.count(); i++) {
            ofTexts &= !(call.argument(i).result() instanceof Items)
                    || call.argument(i).syntax() instanceof Syntax.Comprehension;
        }
        StringBuilder text = new StringBuilder();
        for (int i = 0; ofTexts && i < all.size(); i++) {
            if (!(all.get(i) instanceof Datum.Quotation piece)) {
                ofTexts = false;
            } else if (text.append(piece.text()).length() > LONGEST_TEXT) {
                throw new LimitException(LimitException.Limit.SIZE, "A joined text has at most 1,000,000 letters.");
            }
        }
        return ofTexts ? new Datum.Quotation(text.toString()) : Items.of(all);
    }

    /** A few terms stay side by side, so that they can be played. */
    private static Datum sum(Call call) {
        List<Operand> terms = call.members();
        if (terms.isEmpty() || terms.size() > Sum.MAX_PARTS) {
            Value total = Value.of(call.games(), Rational.ZERO);
            for (Operand term : terms) {
                total = total.add(term.value());
            }
            return SumHistory.ofLongSum(call.result(total), terms);
        }
        Operand total = terms.get(0);
        for (Operand term : terms.subList(1, terms.size())) {
            total = new Operand(
                    total.isVariant() || term.isVariant()
                            ? call.add(total, term)
                            : total.term().add(term.term()),
                    total.syntax());
        }
        return total.isVariant() ? total.result() : total.term();
    }

    private static Datum product(Call call) {
        Operand total = null;
        for (Operand factor : call.members()) {
            call.budget().spend();
            total = total == null
                    ? factor
                    : new Operand(call.result(call.arithmetic().multiply(total, factor)), factor.syntax());
        }
        return total == null ? call.result(Rational.ONE) : call.result(total.value());
    }

    private static int count(Call call, boolean wanted) {
        int count = 0;
        for (Operand statement : call.list(0)) {
            count += statement.truth() == wanted ? 1 : 0;
        }
        return count;
    }

    /** Games are only partly ordered, so the one that is left must be checked against them all. */
    private static Datum best(Call call, Player player) {
        List<Operand> all = call.members();
        if (all.isEmpty()) {
            throw call.error("An empty list has no least or greatest item.");
        }
        Operand best = all.get(0);
        for (Operand item : all) {
            best = item.value().compare(best.value()).favours(player) ? item : best;
        }
        for (Operand item : all) {
            Relation relation = item.value().compare(best.value());
            if (!relation.isNoBetterFor(player)) {
                throw call.error("None of these is at " + (player == Player.LEFT ? "least" : "most")
                        + " every other, since two are confused with each other.");
            }
        }
        return best.term();
    }

    private static Datum options(Operand game, Player player) {
        GameExpr term = game.term();
        if (term.hasEndlessForm() || (!term.hasWrittenForm() && !term.value().hasFewOptions())) {
            throw game.error("This game has endless options, so they cannot be listed.");
        }
        return Items.of(new ArrayList<>(term.writtenOptions(player)));
    }

    private static Datum incentives(Call call, Player player) {
        Operand g = call.argument(0);
        if (g.value().isShort() || !g.value().hasFewOptions()) {
            return of(call, call.games().incentives(g.shortGame(), player));
        }
        List<Datum> gains = new ArrayList<>();
        for (Value gain : GameOperators.incentives(g.value(), player)) {
            gains.add(call.result(gain));
        }
        return Items.of(gains);
    }

    private static Datum born(Call call) {
        int day = call.argument(0).intFrom(0, "A day");
        if (day > Census.LAST_DAY) {
            throw new LimitException(
                    LimitException.Limit.SIZE,
                    "The games are listed up to day 3. Those of day 4 are too many for anyone to have counted.");
        }
        return of(call, new Census(call.games()).bornBy(day));
    }

    private static Items of(Call call, List<Game> games) {
        List<Datum> all = new ArrayList<>();
        for (Game game : games) {
            all.add(call.result(game));
        }
        return Items.of(all);
    }
}
