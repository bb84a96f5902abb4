package nimbush.benchmark;

import java.util.List;
import java.util.Map;
import nimbush.browser.Chromium;
import nimbush.ui.Links;
import org.openqa.selenium.chrome.ChromeDriver;

/** The built site in a browser, opened from disk. All times are milliseconds on the page's own clock. */
final class Stopwatch implements Backend {
    /** The delay of each gesture, and the longest task on the page's thread, or 0 if none took 50 ms. */
    record Busy(List<Double> delays, double longestTask) {}

    private static final String NOTE_FIRST_ANSWER = """
            window.firstAnswer = new Promise((resolve) =>
              addEventListener("cgt-answer", () => resolve(performance.now()), true));
            """;

    /** A question that is asked sooner waits in the queue behind the figures, and would be timed for drawing them. */
    private static final String AWAIT_QUIET = """
            const widgets = [...document.querySelectorAll("[expr]")];
            return (async () => {
              while (!widgets.every((widget) => widget.dataset.status)) await new Promise(requestAnimationFrame);
              await new Promise((resolve) => setTimeout(resolve, 300));
            })();
            """;

    private final ChromeDriver driver = Chromium.start(Chromium.options());
    private final boolean wasm;

    /** Without its Wasm, the page falls back on the engine in JavaScript. */
    Stopwatch(boolean wasm) {
        this.wasm = wasm;
        driver.executeCdpCommand("Page.addScriptToEvaluateOnNewDocument", Map.of("source", NOTE_FIRST_ANSWER));
        if (!wasm) {
            driver.executeCdpCommand("Network.enable", Map.of());
            driver.executeCdpCommand("Network.setBlockedURLs", Map.of("urls", List.of("*nimbush-wasm.js")));
        }
    }

    /** Opens a page afresh, and gives the time from the start of loading to its first answer. */
    double open(String page) {
        driver.get("about:blank");
        driver.get(Chromium.address(page));
        return number(driver.executeScript("return firstAnswer"));
    }

    double paint(String page) {
        open(page);
        return number(driver.executeScript("""
                return new Promise((resolve) => new PerformanceObserver(() => {
                  performance.getEntriesByName("first-contentful-paint").forEach(({ startTime }) => resolve(startTime));
                }).observe({ type: "paint", buffered: true }));
                """));
    }

    @Override
    public Timed evaluate(String input, int timeLimitMillis) {
        Timed timed = time(input, timeLimitMillis);
        return new Timed(timed.status(), timed.text(), timed.millis(), WorkerHeap.bytes(driver));
    }

    /**
     * Asks the question of an engine that has only just started, once it has drawn the page’s own figures. Memory is left
     * at 0, since a worker that is being replaced for an overrun may never report it.
     */
    Timed time(String input, int timeLimitMillis) {
        open("index.html");
        driver.executeScript(AWAIT_QUIET);
        Map<?, ?> timed = (Map<?, ?>) driver.executeScript("""
                const start = performance.now();
                return Nimbush.evaluate(arguments[0], { timeLimitMs: arguments[1] })
                  .then(({ status, text }) => ({ status, text, millis: performance.now() - start }));
                """, input, timeLimitMillis);
        return new Timed((String) timed.get("status"), (String) timed.get("text"), number(timed.get("millis")), 0);
    }

    @Override
    public double soak(List<List<String>> batches, int timeLimitMillis) {
        open("index.html");
        double most = 0;
        for (List<String> batch : batches) {
            // As numbers, since a slip may leave half of a character, which the driver would not carry.
            driver.executeScript(
                    """
                    return (async () => {
                      for (const codes of arguments[0]) {
                        await Nimbush.evaluate(codes.map((c) => String.fromCharCode(c)).join(""), { timeLimitMs: arguments[1] });
                      }
                    })();
                    """,
                    batch.stream().map(input -> input.chars().boxed().toList()).toList(),
                    timeLimitMillis);
            most = Math.max(most, WorkerHeap.bytes(driver));
        }
        return most;
    }

    /** The time from a press of Stop, in a page that is busy, to the frame that offers to go on. */
    double stop(String page) {
        driver.get("about:blank");
        driver.get(Chromium.address(page));
        return number(driver.executeScript("""
                const offer = (action) =>
                  document.querySelector("[expr]").shadowRoot?.querySelector(`.progress:not([hidden]) [data-action=${action}]`);
                return (async () => {
                  while (!offer("stop")) await new Promise(requestAnimationFrame);
                  const start = performance.now();
                  offer("stop").click();
                  do await new Promise(requestAnimationFrame);
                  while (!offer("go-on"));
                  return performance.now() - start;
                })();
                """));
    }

    /** Plays a sum to its end by the first move offered, and gives the longest time from a tap to the reply on screen. */
    double slowestReply(String sum) {
        open(Links.to("play", sum));
        return number(driver.executeScript("""
                const table = document.querySelector("cgt-play");
                const turn = () => table.shadowRoot.querySelector(".turn").textContent;
                return (async () => {
                  let slowest = 0;
                  while (!turn().includes("has no move")) {
                    const [before, start] = [table.getAttribute("moves"), performance.now()];
                    table.shadowRoot.querySelector("svg .target").dispatchEvent(new MouseEvent("click", { bubbles: true }));
                    while (table.getAttribute("moves") === before || turn().includes("thinking")) {
                      await new Promise(requestAnimationFrame);
                    }
                    slowest = Math.max(slowest, performance.now() - start);
                  }
                  return slowest;
                })();
                """));
    }

    /** Pans, drags or types in a page that is busy with a long search. */
    Busy whileBusy(String page, String gesture) {
        driver.get("about:blank");
        driver.get(Chromium.address(page));
        Map<?, ?> busy =
                (Map<?, ?>) driver.executeScript(Row.resource("busy.js") + "return whileBusy(arguments[0])", gesture);
        driver.get("about:blank");
        List<Double> delays =
                ((List<?>) busy.get("delays")).stream().map(Stopwatch::number).toList();
        return new Busy(delays, number(busy.get("longestTask")));
    }

    double plainSearch(String input) {
        driver.get("about:blank");
        return number(
                driver.executeScript(Row.resource("yardstick.js") + "return plainSearch(arguments[0]).ms", input));
    }

    @Override
    public String name() {
        return wasm ? "Wasm" : "JavaScript";
    }

    @Override
    public String describe() {
        open("index.html");
        Object backend = driver.executeScript("return Nimbush.backend");
        if (!(wasm ? "wasm-worker" : "js-worker").equals(backend)) {
            throw new IllegalStateException("The engine should run as " + name() + ", but runs as " + backend + ".");
        }
        return name() + " in Chromium " + driver.getCapabilities().getBrowserVersion();
    }

    private static double number(Object result) {
        return ((Number) result).doubleValue();
    }

    @Override
    public void close() {
        driver.quit();
    }
}
