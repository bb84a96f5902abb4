package nimbush.site;

import static nimbush.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;

import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LiveTextTest {
    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            `$ 1/2 + 1/2 = 2`                                   ~ is false
            `$ ^ > *`                                           ~ is false
            `$ 1 +`                                             ~ A value is missing
            `= 1/0`                                             ~ divided by zero
            ```check¶outcome(*) => P¶```                        ~ gives N, not P
            ```check¶1 + 1¶```                                  ~ claims nothing
            ```check¶1 => 1 +¶```                               ~ not 1 +
            ```check¶games born by day 2 => 7¶```               ~ there are 22
            ```check¶numbers born by day 2 => 22¶```            ~ there are 7
            ```cgt¶@wins 1¶nim(1, 1, 1)¶```                     ~ has 3 winning moves, not 1
            ```cgt¶@wins 1 of 11¶nim(3, 4, 5)¶```               ~ winning moves, not 1 of 11
            ```cgt¶@wins some¶@first right¶0-1:b 1-2:r¶```      ~ winning moves, not some
            ```cgt¶@exercise move¶nim(2, 2)¶```                 ~ winning moves, not some
            ```cgt¶@expect 1/4¶0-1:b 1-2:r¶```                  ~ gives 1/2, not 1/4
            ```cgt¶@caption `$ 1 < 0`¶1¶```                     ~ 1 < 0 is false
            ```cgt¶@exercise draw¶1/3¶```                       ~ No finite picture has this value
            ```cgt¶@exercise guess¶1¶```                        ~ An exercise asks for one of
            """)
    void aWrongClaimFailsTheBuild(String markdown, String cause) {
        assertRefused(IllegalStateException.class, cause, () -> Prose.live(markdown.replace('¶', '\n')));
    }

    @Test
    void trueClaimsAreSetAndChecksLeaveNoTrace() {
        Element page = Jsoup.parse(Prose.live(
                        "It is `= {0|}`, as `$ 0 < 1` and `~ x^L < x`.\n\n```check\noutcome(*) => N\n{0|1} => 0.5\n```")
                .render());
        assertEquals("It is 1, as 0<1 and xL<x.", page.wholeText().strip());
        assertEquals("x", page.expectFirst("msup > mi").text());
    }

    @Test
    void aFigureIsDrawnIntoThePage() {
        Element page = Jsoup.parse(Prose.live("```cgt\n@expect 1/2\n@caption Half.\n0-1:b 1-2:r\n```")
                .render());
        assertEquals(
                "0-1:b 1-2:r",
                page.expectFirst("cgt-hackenbush:has(> template[shadowrootmode] svg)")
                        .attr("expr"));
        assertEquals("Half.", page.expectFirst("figcaption").text());
    }
}
