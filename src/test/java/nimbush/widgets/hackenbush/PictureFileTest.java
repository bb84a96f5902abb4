package nimbush.widgets.hackenbush;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import nimbush.ui.Session;
import org.junit.jupiter.api.Test;

/** Pictures that are opened or pasted, and the notes on how they were read. */
class PictureFileTest {
    private final Session reader = new Session(new HackenbushView(), "expr", "1");

    @Test
    void aTableIsOpenedWithItsNote() {
        reader.act("open \"colour\",\"from\",\"to\",\"weight\"\r\n\"blue\",0,1,5\r\n\"red\",1,2,5\r\n");
        assertEquals("1/2", reader.answer());
        reader.reads("“weight” was skipped");
    }

    @Test
    void aFaultyTableIsToldItsFault() {
        reader.act("open 0,1,purple\n1,2,red").reads("“purple” is not a colour");
        assertEquals("1", reader.answer());
    }

    @Test
    void anEmptyFileKeepsThePicture() {
        for (String file : List.of("", " \r\n\n")) {
            reader.act("open " + file).reads("That file is empty");
            assertEquals("1", reader.get("expr"));
        }
    }

    @Test
    void aFileThatIsNoTextIsCalledSo() {
        String png = "\uFFFDPNG\r\n\u001A\n\0\0\0\rIHDR";
        String utf16 = new String("0-1:b".getBytes(UTF_16), UTF_8);
        for (String file : List.of(png, utf16)) {
            reader.act("open " + file).reads("That file is not plain text");
            assertEquals("1", reader.get("expr"));
        }
    }

    @Test
    void bareGroundThatWasSavedOpensAgain() {
        assertEquals("0", reader.act("open hackenbush(\"\")\n").answer());
    }

    @Test
    void typedLettersAreAStalkAndItsDotsAreNoted() {
        assertEquals("1/4", reader.act("view text", "set expr BRR").answer());
        assertEquals("2/3", reader.act("set expr BRBR...").answer());
        reader.reads("repeating BR for ever");
    }
}
