package nimbush.browser;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** widget.html, which can neither see the page round it nor grow. */
class FrameIT {
    @RegisterExtension
    final Reader reader = new Reader();

    private void open(String fragment) {
        reader.driver().get("about:blank");
        reader.driver().get(Chromium.WWW.toUri() + "widget.html#" + fragment);
    }

    @ParameterizedTest
    @CsvSource({"&theme=dark, true", "'', false"})
    void aValueHasItsOwnGround(String theme, boolean dark) {
        open("widget=value&expr=1%2F2" + theme);
        reader.attendTo("value");
        String isLight = "return getComputedStyle(arguments[0])[arguments[1]].match(/\\d+/)[0] > 128";
        assertEquals(dark, reader.script(isLight, reader.find("math"), "color"));
        assertEquals(!dark, reader.script(isLight, reader.element(), "backgroundColor"));
    }

    @Test
    void aVerdictBelowTheEdgeIsBroughtIntoView() {
        open("widget=calculator&expr=%7B1%7C0%7D&exercise=winner");
        reader.attendTo("calculator");
        reader.script(
                "document.body.style.paddingTop = innerHeight - arguments[0].offsetHeight + 'px'", reader.element());
        reader.press("The first player");
        reader.reads("Correct");
        reader.await(
                () -> (Boolean) reader.script(
                        "return arguments[0].getBoundingClientRect().bottom <= innerHeight", reader.find(".verdict")),
                () -> "the verdict to be in view");
        assertTrue((Boolean) reader.script("return scrollY > 0"));
    }
}
