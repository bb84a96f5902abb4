package nimbush.calc;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The text of a position is read for certain, or with a note, or refused. A ¶ is a new line, and a ⇥ a tab. */
class PositionTextTest {
    private static Answer evaluate(String input) {
        return new Calculator().evaluate(input.replace('¶', '\n').replace('⇥', '\t'));
    }

    private static Answer assertWorth(String value, String input) {
        Answer answer = evaluate(input);
        assertEquals(Answer.Status.EXACT, answer.status(), answer.message());
        assertEquals(evaluate(value).text(), answer.text());
        return answer;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
            hackenbush("0 1 blue¶1 2 red")                                    @ 1/2
            hackenbush("0 -- 1 [color=blue]; 1 -- 2 [color=green]")           @ 1+*
            hackenbush('digraph G {¶"0" -> "1" [color="blue"]¶}')             @ 1
            hackenbush("# A flag¶0-1:L // the pole¶1-2:R.")                   @ 1/2
            hackenbush("０－１：ｂ")                                           @ 1
            hackenbush("b,a,colour¶0,1,blue¶¶1,2,red¶,,¶")                    @ 1/2
            hackenbush("|from|to|colour|¶|---|---|---|¶|0|1|b|¶|1|2|r|")      @ 1/2
            hackenbush("0 & 1 & b \\\\¶1 & 2 & r")                            @ 1/2
            hackenbush("from,to,Farbe¶0.0,1.0,b")                             @ 1
            hackenbush("BRR")                                                 @ 1/4
            hackenbush("+^w -")                                               @ w-1
            stalk("left, right")                                              @ 1/2
            stalk("B^7 RRB^2")                                                @ 6+7/16
            ghost("cat, dog, cart.")                                          @ *2
            ghost("Cat, Dog, Cart")                                           @ *2
            ghost("['cat', 'dog', 'cart']")                                   @ *2
            ghost("ca\u00adrt")                                               @ *
            ghost("cat cart¶dog¶")                                            @ *2
            toadsandfrogs("|t tf|")                                           @ 1/2
            toadsandfrogs("|T| |T|F|")                                        @ 1/2
            toadsandfrogs("T,.,T,F")                                          @ 1/2
            toadsandfrogs("T \\square T F")                                   @ 1/2
            toadsandfrogs("T□T^{1}F²")                                        @ ^
            toadsandfrogs("TT . FF")                                          @ *
            domineering("")                                                   @ 0
            domineering(".|.")                                                @ 1
            domineering("...,...")                                            @ {2|-1/2}
            domineering(".,.,.¶.,.,.")                                        @ {2|-1/2}
            domineering("|□|□|□|¶|□|□|□|")                                    @ {2|-1/2}
            domineering(". & . & . \\\\ . & . & .")                           @ {2|-1/2}
            domineering("¶  . . .¶  . . .¶")                                  @ {2|-1/2}
            """)
    void plainTextNeedsNoNote(String input, String value) {
        assertEquals(List.of(), assertWorth(value, input).notes());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
            hackenbush("1-2:b 2-3:b")                          @ 0      @ 1-2:b and 1 more count for nothing
            hackenbush("0-1:b 5-6:r")                          @ 1      @ 5-6:r counts for nothing
            hackenbush("from,to,colour,count¶0,1,b,3")         @ 1      @ column “count” was skipped
            hackenbush("Edges by colour¶u v colour¶0 1 b")     @ 1      @ “Edges by colour”
            hackenbush("x,y,colour¶0,1,b")                     @ 1      @ “x” and “y” were read as the two ends
            hackenbush("# A flag 0 1 b")                       @ 0      @ is a comment
            hackenbush("from,to,colour")                       @ 0      @ no rows
            stalk("BRBR...")                                   @ 2/3    @ repeating BR for ever
            stalk("+ + + ...")                                 @ w      @ repeating B for ever
            stalk("+, -, -, -, \\ldots")                       @ 1/w    @ repeating R for ever
            hackenbush("BRRBRBRB…")                            @ 1/3    @ repeating RB for ever
            stalk("-BR")                                       @ -3/4   @ read as a blue edge
            stalk("BR RB")                                     @ 3/8    @ read as one stalk
            stalk("BR(RB)")                                    @ 3/8    @ read once
            stalk("B^w (RB)")                                  @ w-1/2  @ read once
            stalk("G + G")                                     @ *:(1:*) @ read as a blue edge
            ghost("Cart, dog")                                 @ *2     @ “Cart” was read as a word
            ghost("dog, Cart")                                 @ 0      @ skipped: Cart
            ghost("cat, dog and cart")                         @ *2     @ “dog and”
            ghost("cart, etc.")                                @ *      @ skipped: etc.
            ghost("word,kind¶cat,noun¶dog,noun")               @ 0      @ “word,kind” was read as a header
            toadsandfrogs("T T.")                              @ 2      @ space between two pieces
            toadsandfrogs("T ")                                @ 0      @ space at the end
            toadsandfrogs("| T |")                             @ 1      @ read as a gap
            domineering("..¶ ..")                              @ +-1    @ unevenly spaced
            domineering(".. .¶. ..")                           @ {2|-1/2} @ unevenly spaced
            domineering(".¶.¶¶.¶.")                            @ 2      @ unevenly spaced
            domineering("##|##")                               @ 0      @ Every cell is blocked
            """)
    void aLikelyReadingIsNoted(String input, String value, String words) {
        List<Answer.Note> notes = assertWorth(value, input).notes();
        assertEquals(1, notes.size(), notes.toString());
        assertTrue(notes.get(0).message().contains(words), notes.toString());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
            hackenbush("0 1¶1 2 r")                            @ “0 1” needs a colour
            hackenbush("0 1 1¶1 2 -1")                         @ needs a colour
            hackenbush("0-1 b 1-2")                            @ “1-2” needs a colour
            hackenbush("0¶1 b")                                @ needs a second vertex
            hackenbush("G 1 b")                                @ 0 is the ground
            hackenbush("0-1:b 1-2:b ...")                      @ “...” is not an edge
            hackenbush("from,to,colour¶0,1,b¶1,2")             @ “1,2” has no colour
            hackenbush("from,to¶0,1")                          @ “0,1” has no colour
            hackenbush("from,to,colour¶#N/A,1,b¶0,2,r")        @ “#N/A” is not a vertex
            hackenbush("0,1,b¶#REF!,2,r")                      @ “#REF!” is not an edge
            hackenbush("from,to,colour¶0,,b")                  @ lacks a vertex
            hackenbush("from,to,colour¶0,1,b,1,2,r")           @ more cells
            hackenbush("from,to,colour¶ground,1,b")            @ “ground” is not a vertex
            hackenbush("from,to,colour¶0,1.5,b")               @ “1.5” is not a vertex
            hackenbush("from,to,colour¶0,1,blue-green")        @ “blue-green” is not a colour
            hackenbush("edge [color=blue]; 0 -- 1")            @ Graphviz
            hackenbush("strict graph { 0 -- 1 [color=red] }")  @ Graphviz
            hackenbush("0 -- 1 [label=red, color=blue]")       @ Graphviz
            hackenbush("0 -- 1 -- 2 [color=blue]")             @ needs a colour
            hackenbush("0; 1 [color=blue]")                    @ is not an edge
            stalk("BB...")                                     @ does not say what repeats
            stalk("BBBRRR...")                                 @ does not say what repeats
            stalk("BRBBRBBB...")                               @ does not say what repeats
            stalk("BBB...R")                                   @ does not say what repeats
            stalk("+^3 - - - - ...")                           @ does not say what repeats
            stalk("B-R-B")                                     @ mixes two ways
            stalk("blue-red")                                  @ mixes two ways
            stalk("BR + RB")                                   @ mixes two ways
            stalk("B^w G-")                                    @ mixes two ways
            stalk("Bl R")                                      @ mixes two ways
            stalk("B3")                                        @ a colour or a count
            toadsandfrogs("T.F¶T.F")                           @ one line
            toadsandfrogs("T.F|T.F")                           @ squares or strips
            toadsandfrogs("T,,F")                              @ squares or strips
            toadsandfrogs("T⇥F")                               @ Write a gap as a dot
            toadsandfrogs("T2F")                               @ a square or a count
            domineering(".,.")                                 @ could end a row or not
            domineering(".. ..")                               @ could end a row or not
            domineering("01|00")                               @ free or blocked
            domineering(".,.¶.")                               @ ragged
            """)
    void aDoubtIsNamed(String input, String words) {
        Answer answer = evaluate(input);
        assertEquals(Answer.Status.ERROR, answer.status(), answer.text());
        assertTrue(answer.message().contains(words), answer.message());
    }
}
