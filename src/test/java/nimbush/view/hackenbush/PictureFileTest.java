package nimbush.view.hackenbush;

import static org.junit.jupiter.api.Assertions.assertEquals;

import nimbush.view.Session;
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
    void typedLettersAreAStalkAndItsDotsAreNoted() {
        assertEquals("1/4", reader.act("view text", "set expr BRR").answer());
        assertEquals("2/3", reader.act("set expr BRBR...").answer());
        reader.reads("repeating BR for ever");
    }
}
