package nimbush.site;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LiveTextTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "`$ 1/2 + 1/2 = 2`",
                "`$ ^ > *`",
                "`$ 1 +`",
                "`= 1/0`",
                "```check\noutcome(*) => P\n```",
                "```check\n1 + 1\n```",
                "```check\n1 => 1 +\n```",
                "```check\ngames born by day 2 => 7\n```",
                "```check\nnumbers born by day 2 => 22\n```",
                "```cgt\n@wins 1\nnim(1, 1, 1)\n```",
                "```cgt\n@wins 1 of 11\nnim(3, 4, 5)\n```",
                "```cgt\n@wins some\n@first right\n0-1:b 1-2:r\n```",
                "```cgt\n@exercise move\nnim(2, 2)\n```",
                "```cgt\n@expect 1/4\n0-1:b 1-2:r\n```",
                "```cgt\n@caption `$ 1 < 0`\n1\n```",
                "```cgt\n@exercise draw\n1/3\n```",
                "```cgt\n@exercise guess\n1\n```"
            })
    void aWrongClaimFailsTheBuild(String markdown) {
        assertThrows(IllegalStateException.class, () -> Prose.live(markdown));
    }

    @Test
    void trueClaimsAreSetAndChecksLeaveNoTrace() {
        String html = Prose.live(
                        "It is `= {0|}`, as `$ 0 < 1` and `~ x^L < x`.\n\n```check\noutcome(*) => N\n{0|1} => 0.5\n```")
                .render();
        assertEquals(
                "It is 1, as 0&lt;1 and xL&lt;x.",
                html.replaceAll("<[^>]*>", "").strip());
        assertTrue(html.contains("<msup><mi>x</mi>"));
    }

    @Test
    void aFigureIsDrawnIntoThePage() {
        String html = Prose.live("```cgt\n@expect 1/2\n@caption Half.\n0-1:b 1-2:r\n```")
                .render();
        assertTrue(
                html.contains("<cgt-hackenbush expr=\"0-1:b 1-2:r\"><template shadowrootmode")
                        && html.contains("<svg")
                        && html.contains("<figcaption>"),
                html);
    }
}
