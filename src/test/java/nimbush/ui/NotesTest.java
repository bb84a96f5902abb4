package nimbush.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import nimbush.calc.Answer;
import nimbush.calc.Calculator;
import nimbush.widgets.Catalogue;
import nimbush.widgets.LightCatalogue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** A note goes wherever its answer goes. */
class NotesTest {
    private static final String PRODUCT = "2*3 is read as a product.";
    private static final String WAYS = "upright";

    private static final List<String> OF_ALL = List.of(
            "",
            "compact=",
            "readonly=",
            "hide=answer",
            "exercise=value",
            "exercise=winner",
            "exercise=move",
            "exercise=draw");

    private static Stream<Arguments> modes(String widget, String... own) {
        return Stream.concat(OF_ALL.stream(), Stream.of(own).flatMap(mode -> Stream.of(mode, mode + " compact=")))
                .map(mode -> Arguments.of(widget, mode));
    }

    static Stream<Arguments> everyView() {
        return Stream.of(
                        modes("value", "view=equation", "view=input", "view=winner"),
                        modes("calculator", "view=working", "view=thermograph", "view=days"),
                        modes("tree", "view=line", "day=2"),
                        modes("nimbers", "view=map", "view=working"),
                        modes("hackenbush", "view=why", "view=play", "view=text"),
                        modes("play", "view=edit", "show=values"),
                        modes("embed", "widget=value", "widget=sheet", "way=iframe", "way=image"))
                .flatMap(modes -> modes);
    }

    private static Session open(String widget, String mode, String expr) {
        List<String> attributes = new ArrayList<>(List.of("expr", expr));
        for (String pair : Words.of(mode)) {
            attributes.addAll(List.of(pair.split("=", -1)));
        }
        return new Session(Catalogue.view(widget), attributes.toArray(new String[0]));
    }

    @ParameterizedTest
    @MethodSource("everyView")
    void everyViewShowsTheNotesOnItsAnswer(String widget, String mode) {
        List<String> inputs =
                widget.equals("nimbers") ? List.of("*2^4") : List.of("*2^4", "2*3", "0.999...", "(2*3)/w");
        for (String expr : inputs) {
            Session session = open(widget, mode, expr);
            List<Answer.Note> notes = new Calculator().evaluate(expr).notes();
            assertFalse(notes.isEmpty(), expr);
            for (Answer.Note note : notes) {
                // A snippet escapes the signs that Markdown or MDX would act on.
                String said = session.text()
                        .replace("&#42;", "*")
                        .replace("&#94;", "^")
                        .replace("&#123;", "{")
                        .replace("&#125;", "}")
                        .replace("&#124;", "|");
                boolean bothValues = said.contains("Endless digits have two readings");
                assertTrue(bothValues || said.contains(note.message()), () -> expr + ": " + said);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("everyView")
    void everyViewOfDomineeringSaysWhichWayLeftPlays(String widget, String mode) {
        open(widget, mode, "domineering(2, 1)").reads(WAYS);
        open(widget, mode, "canonical(domineering(2, 1))").reads(WAYS);
    }

    @ParameterizedTest
    @MethodSource("everyView")
    void plainInputHasNoNote(String widget, String mode) {
        String notes = ".notes, .note-mark";
        assertFalse(open(widget, mode, widget.equals("nimbers") ? "3" : "5/8").has(notes));
        assertTrue(open("calculator", "compact=", "2*3").has(notes));
    }

    @Test
    void aValueStaysInItsSentenceWithAMarkThatOpensTheNote() {
        Session value = new Session(LightCatalogue.view("value"), "expr", "2*3", "readonly", "");
        assertTrue(value.find(".note-text").hasClass("closed"));
        assertFalse(value.press("i").find(".note-text").hasClass("closed"));
        value.reads("6i (" + PRODUCT);
        assertFalse(value.has("div, p"));
        assertTrue(value.press("i").find(".note-text").hasClass("closed"));
    }

    @Test
    void theOtherReadingIsOfferedOnlyWhereItCanBeTaken() {
        assertEquals("2+*3", open("tree", "compact=", "2*3").press("Use").answer());
        for (String mode : List.of("compact= readonly=", "exercise=value")) {
            assertFalse(open("tree", mode, "2*3").text().contains("Use "));
        }
    }

    @Test
    void aNoteThatMayGiveTheAnswerAwayIsFoldedOrInTheKey() {
        String third = "{0, 1/4, 5/16, 21/64, ... | 1/2, 3/8, 11/32, 43/128, ...}";
        for (String mode : List.of("exercise=value", "hide=answer")) {
            Session tree = open("tree", mode, third);
            assertTrue(tree.all("details").remove().outerHtml().contains("1/3−"));
            assertFalse(tree.page().html().contains("1/3−"), tree.markup());
        }
        String sheet = open("embed", "widget=sheet", third).text();
        assertTrue(sheet.indexOf("1/3−") > sheet.indexOf("Exercises: key"), sheet);
    }

    @Test
    void aGameKeepsItsNotesAsItIsPlayed() {
        Session table = open("play", "side=both", "2*3").act("move 1.5");
        assertEquals("5", table.answer());
        table.reads(PRODUCT);
        Session bush = open("hackenbush", "view=play side=both moves=5-6:b", "2*3");
        assertEquals("5", bush.answer());
        bush.reads(PRODUCT);
    }

    @Test
    void theNotesOnADefinitionGoWithTheAnswersThatUseIt() {
        open("calculator", "", "g = 2*3; g + 1").reads(PRODUCT);
        open("calculator", "compact=", "g = 2*3; g + 1").reads("In the definition of g: " + PRODUCT);
        new Session().keep("g = 2*3").type("g + 1").reads("In the definition of g: " + PRODUCT);
        new Session().keep("g = domineering(2, 3)").type("g + 1").reads(WAYS);
    }

    @Test
    void whatIsTypedIntoAnEditorIsNotedToo() {
        open("play", "view=edit", "1").act("change 0 text 2*3").reads(PRODUCT);
        open("hackenbush", "", "").act("set _plant 2*3", "plant").reads(PRODUCT);
    }

    @Test
    void aTypedHeightIsNotedOnlyIfItCouldBeAnother() {
        Session table = open("play", "side=both", "nim(w)").act("set _leave.1.1: 10^6", "leave 1.1:");
        assertEquals("1.1:1000000", table.get("moves"));
        assertFalse(table.text().contains("is read as"));
        table.act("set _leave.1.1: 2**3", "leave 1.1:").reads("2**3 is read as");
    }

    @Test
    void aStatementAboutTheValueIsNotOneAboutThePosition() {
        Session strip = new Session("expr", "toadsandfrogs(\"T.F\")", "view", "working");
        assertEquals("*", strip.answer());
        assertFalse(strip.text().contains("same moves") || strip.text().contains("The game has these moves"));
        strip.reads("can be swapped for one heap of Nim");
    }
}
