package nimbush.browser.widget;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import nimbush.render.Renderer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LightBlocksTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "0-1:b 1-2:r",
                "\n 0-1:Blue\n1-2:red\n",
                "stalk(\"BRB\")",
                "@view why\n@readonly\nHackenbush(\"0-1:g\")",
                "@hackenbush\n5/8",
                "@Value {0|1}",
                "@view equation\n@value\n1 + 1"
            })
    void aBlockThatIsPlainlyLightGetsTheWidgetThatTheEngineWouldChoose(String block) {
        assertEquals(new Renderer().readBlock(block, 60_000).get("widget"), LightBlocks.lightKind(block).label);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "5/8",
                "1-1:2",
                "stalk(\"BR\") + nim(3)",
                "stalk(\"B^w\")",
                "@play\nstalk(\"BR\")",
                "@hackenbush\n@exercise value\n0-1:b"
            })
    void anyOtherCallsForTheFullEngine(String block) {
        assertNull(LightBlocks.lightKind(block));
    }
}
