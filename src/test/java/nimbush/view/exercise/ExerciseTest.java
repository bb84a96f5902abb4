package nimbush.view.exercise;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import nimbush.view.Session;
import nimbush.view.all.Catalogue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExerciseTest {
    private static Session exercise(String widget, String demand, String expr) {
        return new Session(Catalogue.view(widget), "exercise", demand, "expr", expr);
    }

    private static Session sheet(String list) {
        return new Session(Catalogue.view("embed"), "widget", "sheet", "expr", list);
    }

    private static List<String> printed(Session sheet) {
        return sheet.all("<div class=\"sheet\">(.*)");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
                    hackenbush; 0-1:b 1-2:r; 1/2; Correct
                    hackenbush; 0-1:b 1-2:r; 0.5; Correct
                    hackenbush; 0-1:b 1-2:r; ½; Correct
                    hackenbush; 0-1:b 1-2:r; $\\frac{1}{2}$; Correct
                    hackenbush; 0-1:b 1-2:r; 1; Too large
                    hackenbush; 0-1:b 1-2:r; 1/2 + v; Too small
                    hackenbush; 0-1:b 1-2:r; 1/2 + *; Confused
                    hackenbush; 0-1:b 1-2:r; 2/4; not yet simplest
                    hackenbush; 0-1:b 1-2:r; {0|1}; not yet simplest
                    hackenbush; 0-1:b 1-2:r; stalk("BR"); not yet simplest
                    hackenbush; 0-1:b 1-2:r; 1 < 2; a number or a game
                    hackenbush; 0-1:b 1-2:r; 1 +; missing
                    tree; {1|2}; 1 1/2; Correct
                    tree; {-2|-1}; −3/2; Correct
                    tree; {-1|1}; 0; Correct
                    tree; {-1|1}; 1 - 1; not yet simplest
                    value; {1|1}; 1*; Correct
                    value; {1|1}; * + 1; Correct
                    value; {0|^*}; ^^; Correct
                    value; {0|^*}; ⇑; Correct
                    value; {0|^*}; 2·↑; Correct
                    value; {0,*|0}; up + star; Correct
                    value; {0,*|0}; {0,*|0}; not yet simplest
                    calculator; {1,0|-1}; {1|-1}; Correct
                    calculator; {1,0|-1}; +-1; Correct
                    calculator; {1,0|-1}; {1,0|-1}; not yet simplest
                    calculator; {5,0|2}; {5|2}; Correct
                    calculator; {5,0|2}; 7/2 ± 3/2; Correct
                    calculator; {5,0|2}; 1 + {4|1}; not yet simplest
                    calculator; ±1 + ↑; ±1 + ↑; not yet simplest
                    calculator; ±1 + ↑; {1↑|-1↑}; Correct. It is {1↑|−1↑}
                    calculator; 2·tiny(1); 2·tiny(1); not yet simplest
                    calculator; {0,-1||0|-1/2}; tiny(1/2); Correct
                    calculator; {0,-1||0|-1/2}; {0||0|-1/2}; Correct
                    calculator; {0,-1|v*}; {0|v*}; not yet simplest
                    calculator; {0,*,-1|-1}; {*,0|-1}; Correct
                    calculator; {0,1,2,...|w}; -1 + ω; Correct
                    calculator; {0,1,2,...|w}; w; Too large
                    calculator; w/2 + w/2; omega; Correct
                    calculator; {0|1,1/2,1/4,...}; 1/w; Correct
                    calculator; {0|1,1/2,1/4,...}; w^-1; Correct
                    calculator; w^(1/4) * w^(1/4); w^(1/2); Correct
                    nimbers; 6 × 13; 15; Correct
                    nimbers; 6 × 13; *15; Correct
                    nimbers; 6 × 13; 8 + 7; not yet simplest
                    play; nim(1, 2); *3; Correct
                    play; nim(1, 2); *2; Confused
                    play; nim(2, 3); *1; Correct
                    play; nim(2, 2); *0; Correct
                    """)
    void aValueIsMarked(String widget, String expr, String reply, String verdict) {
        exercise(widget, "value", expr).act("set _draft " + reply, "check").reads(verdict);
    }

    @ParameterizedTest
    @CsvSource({"1, L", "-1/2, R", "*, N", "{-1|1}, P"})
    void onlyTheTrueWinnerIsCorrect(String expr, String winner) {
        for (String reply : List.of("L", "R", "N", "P")) {
            exercise("value", "winner", expr).act("reply " + reply).reads(reply.equals(winner) ? "Correct" : "Not so");
        }
    }

    @Test
    void aMoveIsJudgedByTheFirstThatIsMade() {
        Session nim = exercise("play", "move", "nim(1, 3)");
        nim.act("follow moves 1.2:1").reads("Correct");
        nim.act("follow moves 1.2:1 1.1:0").reads("Correct");
        nim.press("Start again").act("follow moves 1.2:0").reads("That move loses");
        nim.press("There is none").reads("There is a move that wins");
        exercise("hackenbush", "move", "0-1:b 0-2:r").press("There is none").reads("Correct");
        new Session(Catalogue.view("hackenbush"), "exercise", "move", "first", "right", "expr", "0-1:b 1-2:r 0-3:r")
                .act("follow moves 1-2:r")
                .reads("After that move");
    }

    @Test
    void aDrawingIsComparedWithItsTarget() {
        Session half = exercise("hackenbush", "draw", "1/2");
        half.press("Check").reads("Too small");
        half.act("follow expr hackenbush(\"0-1:b\")", "check").reads("Too large");
        half.act("follow expr hackenbush(\"0-1:b 1-2:r 0-3:g\")", "check").reads("Confused");
        half.act("follow expr hackenbush(\"0-1:b 1-2:r 0-3:g 0-4:g\")", "check").reads("Correct");
        assertEquals("1/2", half.get("expr"));
        exercise("value", "draw", "1/3").reads("No finite picture");
    }

    @ParameterizedTest
    @ValueSource(strings = {"value", "winner", "move", "draw"})
    void everyWidgetAsksEveryQuestionAndKeepsItsWorkingUntilAsked(String demand) {
        for (String widget : List.of("value", "calculator", "tree", "hackenbush", "nimbers", "play")) {
            for (String expr : List.of("3", "stalk(\"GG\")", "nim(1, 2)", "{0, *|0, *}")) {
                Session session = exercise(widget, demand, expr);
                assertFalse(session.markup().contains("solution"));
                assertTrue(
                        session.press("Show the working").markup().contains("data-role=\"working\""),
                        widget + " " + expr);
            }
        }
    }

    @Test
    void aSheetHasItsKeyApart() {
        Session sheet = sheet("# Week <1>\n{0|1}\nwinner: nim(1, 2, 3)\nmove right: -1\ndraw: *2\nvalue: 1 +");
        List<String> sections = sheet.all("<section><h3>(.*?)</ol></section>");
        assertEquals(2, sections.size());
        assertTrue(sections.get(0).startsWith("Week <1>") && !sections.get(0).contains("second player wins"));
        for (String answer :
                List.of("It is 12.", "The second player wins", "leaves a position worth 0", "is worth ∗2", "missing")) {
            assertTrue(sections.get(1).contains(answer), answer + " in " + sections.get(1));
        }
    }

    @Test
    void aPastedListReadsAsACleanOne() {
        assertEquals(
                printed(sheet("# T\nwinner: *\nmove right: -1\n2:1")),
                printed(sheet("\ufeff## T\r\n\r\n1. Winner : *\r\n2)\u00a0MOVE\tRight -1\r\n• 2:1\r\n")));
        sheet("1\n".repeat(101)).reads("at most 100");
    }
}
