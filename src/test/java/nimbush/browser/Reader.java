package nimbush.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Point;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chromium.HasCdp;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.remote.RemoteWebDriver;
import org.openqa.selenium.support.ui.WebDriverWait;

/**
 * A person at the built site, opened from disk. All tests share the browser that {@code -Dbrowser} names. Each fails if a page wrote a warning to
 * the console or asked the network for anything. Every wait is for a condition, never for a time.
 */
final class Reader implements BeforeEachCallback, AfterEachCallback {
    private static final Duration PATIENCE = Duration.ofSeconds(Long.getLong("patience", 60));

    private static final class Shared {
        static final Browser BROWSER = Browser.start();

        static {
            Runtime.getRuntime().addShutdownHook(new Thread(BROWSER::close));
        }
    }

    private String widget = "";
    private String inner = "";
    private List<String> ownServers = List.of();

    private static Browser browser() {
        return Shared.BROWSER;
    }

    RemoteWebDriver driver() {
        return browser().driver();
    }

    /** Sends a command of Chromium's DevTools protocol, in a test marked {@link ChromiumOnly}. */
    void devTools(String command, Map<String, Object> parameters) {
        ((HasCdp) driver()).executeCdpCommand(command, parameters);
    }

    @Override
    public void beforeEach(ExtensionContext context) {
        prefer("light");
        driver().get("about:blank");
        driver().manage().timeouts().scriptTimeout(Duration.ofMinutes(5));
        driver().resetInputState();
        resize(1280);
        complaints();
        requests();
    }

    @Override
    public void afterEach(ExtensionContext context) {
        assertEquals(List.of(), complaints(), "the console");
        assertEquals(List.of(), requests(), "requests to the network");
    }

    /** The console's warnings and errors since it was last read. */
    List<String> complaints() {
        return browser().complaints();
    }

    private List<String> requests() {
        return browser().requests().stream()
                .filter(address -> ownServers.stream().noneMatch(origin -> address.startsWith(origin + "/")))
                .toList();
    }

    /** Allows requests to servers that the test has started. */
    void mayVisit(List<String> origins) {
        ownServers = origins;
    }

    /** Presses a button, and waits for it to save this file. */
    Path download(String button, Path file) {
        browser().expectDownload(file);
        press(button);
        await(() -> assertDoesNotThrow(() -> browser().hasDownloaded(file)), () -> "the download of " + file);
        return file;
    }

    void resize(int width) {
        browser().resize(width);
    }

    /** Sets the system's colour scheme. Only in Chromium does an open page stay open. */
    void prefer(String scheme) {
        browser().prefer(scheme);
    }

    /** Opens a tool's page, with attributes as names and values in turn, and waits for its live view. */
    void open(String tool, String... attributes) {
        openAt(Chromium.address(""), tool, attributes);
    }

    void openAt(String site, String tool, String... attributes) {
        List<String> pairs = new ArrayList<>();
        for (int i = 0; i < attributes.length; i += 2) {
            pairs.add(attributes[i] + "=" + URLEncoder.encode(attributes[i + 1], UTF_8));
        }
        driver().get("about:blank");
        driver().get(site + tool + ".html" + (pairs.isEmpty() ? "" : "#" + String.join("&", pairs)));
        attendTo(tool);
    }

    /** Makes this the widget that the other methods look into. A selector may follow its name. */
    void attendTo(String name) {
        widget = "cgt-" + name;
        inner = "";
        awaitLife();
    }

    /** Turns to a widget within the present one. */
    void attendWithin(String name) {
        inner = "cgt-" + name;
        awaitLife();
    }

    private void awaitLife() {
        await(() -> all(".nb").size() == 1 && !all(".progress").isEmpty(), () -> widget + " to come alive");
        await(
                () -> (Boolean) script(
                        "const stage = arguments[0].shadowRoot.querySelector('.frame:not([data-drawn]) .stage[data-pans]');"
                                + "return !stage || stage.firstChild.viewBox.baseVal.width === stage.clientWidth"
                                + " && stage.firstChild.viewBox.baseVal.height === Math.max(120, stage.clientHeight)",
                        element()),
                () -> "the figure to take its size");
    }

    WebElement element() {
        WebElement outer = driver().findElement(By.cssSelector(widget));
        return inner.isEmpty() ? outer : outer.getShadowRoot().findElement(By.cssSelector(inner));
    }

    List<WebElement> all(String selector) {
        return element().getShadowRoot().findElements(By.cssSelector(selector));
    }

    WebElement find(String selector) {
        return until(() -> all(selector).stream().findFirst().orElse(null), () -> selector);
    }

    /** The element of this kind whose whole text, or whose label, is this. */
    WebElement named(String selector, String name) {
        return until(
                () -> (WebElement) script(
                        "return [...arguments[0].shadowRoot.querySelectorAll(arguments[1])].find(e => e.checkVisibility()"
                                + " && [e.textContent, e.ariaLabel].includes(arguments[2]))",
                        element(),
                        selector,
                        name),
                () -> selector + " named " + name + " in: " + text());
    }

    void press(String name) {
        named("button, a, label, summary", name).click();
    }

    /** Replaces what is in the widget's first field, key by key. */
    void type(String text) {
        WebElement field = find("[data-field=expr]");
        field.sendKeys(Keys.chord(Keys.CONTROL, "a"), Keys.BACK_SPACE);
        if (!text.isEmpty()) {
            field.sendKeys(text);
        }
    }

    /** Clicks part of a figure. Only Chromium's driver lets {@link WebElement#click} do that to a group of shapes. */
    void tap(WebElement part) {
        hand().moveToElement(part).click().perform();
    }

    /** The mouse and the keyboard. The page is scrolled to what they reach for, which not every driver does itself. */
    Actions hand() {
        return new Actions(driver(), Duration.ofMillis(20)) {
            @Override
            public Actions moveToElement(WebElement target) {
                return moveToElement(target, 0, 0);
            }

            @Override
            public Actions moveToElement(WebElement target, int x, int y) {
                script("arguments[0].scrollIntoView({block: 'nearest', inline: 'nearest'})", target);
                Point middle = middleOf(target);
                return moveToLocation(middle.x + x, middle.y + y);
            }
        };
    }

    /** The middle of an element's box, in the window. WebKit's driver cannot measure a part of a figure. */
    Point middleOf(WebElement element) {
        List<?> place = (List<?>) script("""
                const box = arguments[0].getBoundingClientRect();
                let zoom = 1; // WebKit leaves CSS zoom out of a box.
                for (let e = arguments[0]; e && !e.currentCSSZoom; e = e.parentElement) zoom *= getComputedStyle(e).zoom;
                return [box.x + box.width / 2, box.y + box.height / 2].map(length => Math.round(length * zoom));
                """, element);
        return new Point(((Number) place.get(0)).intValue(), ((Number) place.get(1)).intValue());
    }

    /** All that the widget says, with mathematics run together: 5/8 as a fraction is "58". */
    String text() {
        return text(".frame");
    }

    String text(String selector) {
        return (String) script(
                "return [...arguments[0].shadowRoot.querySelectorAll(arguments[1])].map(e => e.textContent).join(' ')",
                element(),
                selector);
    }

    String attribute(String name) {
        return element().getDomAttribute(name);
    }

    /** The page's fragment, decoded. */
    String fragment() {
        return URLDecoder.decode((String) script("return location.hash"), UTF_8);
    }

    Object script(String source, Object... arguments) {
        return driver().executeScript(source, arguments);
    }

    void seesValue(String text) {
        await(
                () -> "exact".equals(attribute("data-status")) && text.equals(attribute("data-value")),
                () -> text + ", but saw " + attribute("data-status") + " " + attribute("data-value"));
    }

    void seesStatus(String status) {
        await(() -> status.equals(attribute("data-status")), () -> status + ", but saw " + attribute("data-status"));
    }

    void seesError(String cause) {
        seesStatus("error");
        reads(cause);
    }

    void reads(String words) {
        await(() -> text().contains(words), () -> "“" + words + "” in: " + text(".side, .hint, .progress, .caption"));
    }

    void counts(int count, String selector) {
        await(
                () -> all(selector).size() == count,
                () -> count + " of " + selector + ", but saw " + all(selector).size());
    }

    /** For work that can outlast the page's ten seconds on a busy machine. */
    void awaitGoingOn(BooleanSupplier condition, String what) {
        await(
                () -> {
                    all(".progress:not([hidden]) [data-action=go-on]").forEach(WebElement::click);
                    return condition.getAsBoolean();
                },
                () -> what);
    }

    void await(BooleanSupplier condition, Supplier<String> what) {
        until(condition::getAsBoolean, what);
    }

    <T> T until(Supplier<T> found, Supplier<String> what) {
        return new WebDriverWait(driver(), PATIENCE, Duration.ofMillis(40))
                .ignoring(WebDriverException.class)
                .withMessage(() -> "waited for " + what.get())
                .until(unused -> found.get());
    }
}
