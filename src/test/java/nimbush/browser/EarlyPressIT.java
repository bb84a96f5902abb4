package nimbush.browser;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.openqa.selenium.chromium.HasCdp;

/** What is pressed while a page still shows the copy of its first view. */
@ChromiumOnly("Only its driver adds a script before the page loads.")
class EarlyPressIT {
    private static final String TICK_AND_MOVE = """
            document.querySelector('.nb [type=checkbox]').click();
            document.querySelector('.nb [data-action="move 2.1:0"] *')
                .dispatchEvent(new MouseEvent('click', {bubbles: true}));
            """;

    @RegisterExtension
    final Reader reader = new Reader();

    /** Presses as soon as the page is parsed, which is before any widget can have started. */
    private void openPressing(String tool, String label) {
        openDoing(
                tool + ".html",
                "[...document.querySelectorAll('.nb button')].find(button => button.textContent === '" + label
                        + "')?.click()");
    }

    private void openDoing(String page, String statements) {
        reader.driver().get("about:blank");
        String source = "document.addEventListener('readystatechange', event => {" + statements + "}, {once: true})";
        Map<String, Object> script = ((HasCdp) reader.driver())
                .executeCdpCommand("Page.addScriptToEvaluateOnNewDocument", Map.of("source", source));
        try {
            reader.driver().get(Chromium.address("") + page);
        } finally {
            reader.devTools("Page.removeScriptToEvaluateOnNewDocument", script);
        }
    }

    @Test
    void exportOpensOnceTheEngineHasStarted() {
        openPressing("play", "Export");
        reader.await(
                () -> (Boolean) reader.script(
                        "return !!document.querySelector('cgt-play').shadowRoot?.querySelector('dialog.export[open]')"),
                () -> "the dialog");
    }

    @Test
    void aSettingIsNotLost() {
        openPressing("hackenbush", "loses");
        reader.attendTo("hackenbush");
        reader.reads("Whoever makes the last cut loses.");
    }

    @Test
    void aLineThatIsEnteredIsKeptThoughTheNextReplacesIt() {
        openDoing("calculator.html", """
                const field = document.querySelector('.nb textarea');
                field.focus();
                field.value = 'early = 20';
                field.dispatchEvent(new KeyboardEvent('keydown', {key: 'Enter', bubbles: true}));
                field.value = 'early + 1';
                """);
        reader.attendTo("calculator");
        reader.seesValue("21");
        reader.script("localStorage.clear()");
    }

    @Test
    void aBoxAndAMoveAreBothKept() {
        openDoing("play.html", TICK_AND_MOVE);
        reader.attendTo("play");
        reader.reads("heap 1 from 3 to 0");
        assertEquals("values", reader.attribute("show"));
    }

    @Test
    void noMoveIsMadeInAGameThatTheReaderHasNotSeen() {
        openDoing("play.html#expr=nim(1)%2Bnim(5)", TICK_AND_MOVE);
        reader.attendTo("play");
        reader.await(() -> "values".equals(reader.attribute("show")), () -> "the box");
        // Actions are carried out in order, so a move would have been made before the editor opens.
        reader.press("Edit");
        reader.reads("Add a game");
        assertNull(reader.attribute("moves"));
    }

    @Test
    void aFigureThatCannotKeepATapSaysThatItIsStarting() {
        openDoing("tree.html", "window.said = getComputedStyle(document.querySelector('.stage'), '::before').content");
        assertEquals("\"Starting…\"", reader.script("return window.said"));
    }

    @Test
    void aLessonKeepsTapsOnABoardAndOnAPicture() {
        // A drawing is hidden until its style sheet has come, so the widgets are kept waiting as long.
        String tap = """
                event.stopImmediatePropagation();
                document.addEventListener('readystatechange', () => {
                    const part = [...document.querySelectorAll('%s')]
                        .flatMap(widget => [...widget.shadowRoot.querySelectorAll('%s')])
                        .find(part => part.getBoundingClientRect().width);
                    const box = part.getBoundingClientRect();
                    part.getRootNode().host.id = customElements.get('cgt-play') ? 'late' : 'tapped';
                    window.before = part.getRootNode().host.getAttribute('expr');
                    part.dispatchEvent(new MouseEvent('click',
                        {bubbles: true, composed: true, clientX: box.x + box.width / 2, clientY: box.y + box.height / 2}));
                }, {capture: true});
                """;
        openDoing("learn/loopy.html", tap.formatted("cgt-play", ".target"));
        reader.attendTo("play#tapped");
        reader.await(() -> reader.attribute("moves") != null, () -> "the move");
        openDoing("learn/birthdays.html", tap.formatted("cgt-tree", ".node:not(.chosen)"));
        reader.attendTo("tree#tapped");
        reader.await(
                () -> !reader.script("return window.before").equals(reader.attribute("expr")), () -> "another number");
    }
}
