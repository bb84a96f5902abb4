package nimbush.widgets.calculator;

import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.input;
import static j2html.TagCreator.label;
import static j2html.TagCreator.p;
import static j2html.TagCreator.span;
import static j2html.TagCreator.text;

import j2html.tags.DomContent;
import j2html.tags.specialized.DivTag;
import j2html.tags.specialized.PTag;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nimbush.canonical.Games;
import nimbush.canonical.Thermograph;
import nimbush.draw.Scene;
import nimbush.draw.Svg;
import nimbush.draw.game.ThermographFigure;
import nimbush.language.display.Display;
import nimbush.language.display.Formulas;
import nimbush.language.display.NumberDisplay;
import nimbush.language.display.ValueDisplay;
import nimbush.number.Dyadic;
import nimbush.number.Rational;
import nimbush.rules.Player;
import nimbush.ui.Attributes;
import nimbush.ui.MathMarkup;
import nimbush.ui.MutableState;
import nimbush.ui.OutcomeText;
import nimbush.ui.Slice;
import nimbush.ui.State;
import nimbush.ui.Ui;
import nimbush.value.Measures;
import nimbush.value.Value;

/** The thermograph, with a slider that cools the game. */
final class ThermographTab {

    private ThermographTab() {}

    /** The temperatures at which the slider can rest, and its place among them. */
    private record Slider(List<Dyadic> stops, Optional<Dyadic> asked, int resting, int step) {
        static Slider of(Thermograph graph, State state, Slice slice) {
            List<Dyadic> stops = temperatures(graph);
            Optional<Dyadic> asked = Slice.dyadic(slice.evaluateInSearch(state.get(CalculatorKeys.TAX)))
                    .filter(tax -> tax.signum() >= 0);
            int resting = (int) stops.stream()
                            .filter(stop -> stop.compareTo(asked.orElse(Dyadic.ZERO)) <= 0)
                            .count()
                    - 1;
            return new Slider(
                    stops,
                    asked,
                    resting,
                    Math.max(
                            0,
                            Math.min(
                                    stops.size() - 1,
                                    state.get(CalculatorKeys.COOLING).orElse(resting))));
        }
    }

    /** Makes the tax and the slider agree. It may search. */
    static void settle(Value value, MutableState state, Slice slice) {
        Slider slider = Slider.of(value.games().thermography().of(value.rest()), state, slice);
        state.set(CalculatorKeys.COOLING, slider.step);
        if (slider.step != slider.resting) {
            state.assign(
                    CalculatorKeys.TAX,
                    slider.step == 0
                            ? ""
                            : Formulas.number(slider.stops.get(slider.step)).text());
        }
    }

    /** The number in a value only shifts its thermograph, and its infinitesimals vanish as soon as it is cooled. */
    static DomContent of(Value value, State state, Slice slice) {
        Games games = value.games();
        Thermograph graph = games.thermography().of(value.rest());
        Slider place = Slider.of(graph, state, slice);
        List<Dyadic> stops = place.stops;
        Dyadic t = place.asked.orElse(Dyadic.ZERO);
        boolean unread = place.asked.isEmpty() && !state.get(CalculatorKeys.TAX).isBlank();
        Value cooled = t.signum() == 0
                ? value
                : Value.of(games, value.rationalPart().orElseThrow())
                        .add(Value.of(games, games.thermography().cool(value.rest(), t)));
        Scene scene = ThermographFigure.draw(
                graph,
                value.rationalPart().orElseThrow(),
                stops.get(stops.size() - 1).max(t),
                t,
                state.size().width());
        DomContent slider = input().withType("range")
                .withMin("0")
                .withMax(Integer.toString(stops.size() - 1))
                .withValue(Integer.toString(place.step))
                .withData("field", CalculatorKeys.COOLING.name())
                .attr("aria-valuetext", t.toString());
        DivTag notes = div().withClass("quiet");
        if (value.rest().isHot()) {
            notes.with(
                    p(Sentence.of("Cooling by ", Display.name("t"), " taxes every move. The walls are the stops of the")
                            .and(" cooled game, with greater values on the left. They meet at the temperature, ")
                            .and(Formulas.number(graph.temperature()), ", where the mast rises at the mean, ")
                            .and(NumberDisplay.of(Measures.mean(value)), ".")
                            .markup()));
            for (Player player : Player.values()) {
                PTag wall = p(OutcomeText.player(player, "’s wall"));
                String lead = ": ";
                for (Thermograph.Corner corner : graph.corners(player)) {
                    Display stop =
                            Formulas.number(value.rationalPart().orElseThrow().add(Rational.of(corner.value())));
                    Display heat = MathMarkup.equation(Display.name("t"), Formulas.number(corner.temperature()));
                    wall.with(
                            text(lead),
                            span(MathMarkup.flat(stop), text(" at "), MathMarkup.flat(heat))
                                    .withClass("whole"));
                    lead = "; ";
                }
                notes.with(wall.withText("."));
            }
        } else {
            notes.with(p("This game is not hot, so its thermograph is only a mast. Try a switch, such as {3 | -1}."));
        }
        return each(
                unread
                        ? Ui.notice("The attribute tax is " + Attributes.quoted(state.get(CalculatorKeys.TAX))
                                + ", which is ignored. It takes a dyadic number from 0 up, such as 3/2.")
                        : each(),
                div(Svg.inline(scene)).withClass("drawing"),
                label(span("Cool"), slider).withClass("slider"),
                p(Sentence.of("Cooled by ", Formulas.number(t), ", it is ", ValueDisplay.of(cooled), ".")
                                .markup())
                        .withClass("cooled")
                        .attr("aria-live", "polite"),
                notes);
    }

    /** Where the slider rests: at 20 to 40 even steps that go somewhat past the temperature, and at every corner. */
    private static List<Dyadic> temperatures(Thermograph graph) {
        Dyadic heat = graph.temperature().signum() > 0 ? graph.temperature() : Dyadic.ONE;
        int halvings = heat.exponent() - heat.numerator().bitLength() + 5;
        Dyadic step = halvings >= 0 ? Dyadic.of(1, halvings) : Dyadic.of(BigInteger.ONE.shiftLeft(-halvings));
        Dyadic top = heat.add(heat.halve(2));
        List<Dyadic> stops = new ArrayList<>();
        for (Dyadic t = Dyadic.ZERO; t.compareTo(top) <= 0; t = t.add(step)) {
            stops.add(t);
        }
        for (Player player : Player.values()) {
            for (Thermograph.Corner corner : graph.corners(player)) {
                if (!stops.contains(corner.temperature())) {
                    stops.add(corner.temperature());
                }
            }
        }
        stops.sort(Dyadic::compareTo);
        return stops;
    }
}
