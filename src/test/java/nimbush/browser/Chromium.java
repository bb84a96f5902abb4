package nimbush.browser;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.logging.Level;
import java.util.stream.Stream;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.json.Json;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.logging.LoggingPreferences;

/** Headless Chromium: the one on the PATH, or else whichever Selenium Manager finds. */
public final class Chromium implements Browser {
    /** The built site. */
    public static final Path WWW = Path.of("target", "www").toAbsolutePath();

    private final ChromeDriver driver = start(watchful());

    Chromium() {}

    /** The file:// address of a page of the built site, which may have a fragment. */
    public static String address(String page) {
        return WWW.toUri() + page;
    }

    public static ChromeOptions options() {
        ChromeOptions options = new ChromeOptions();
        options.addArguments(
                "--headless=new",
                "--window-size=1280,1000",
                "--disable-gpu",
                "--disable-dev-shm-usage",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--disable-quic",
                "--no-first-run");
        if (System.getProperty("user.name").equals("root")) {
            // Chromium refuses to start as root with its sandbox on.
            options.addArguments("--no-sandbox");
        }
        // The shell is the same browser without its windows, and takes a quarter less time.
        onPath("chromium-headless-shell")
                .or(() -> onPath("chromium"))
                .ifPresent(browser -> options.setBinary(browser.toFile()));
        return options;
    }

    /** As {@link #options}, keeping the console and every request for a test to read. */
    private static ChromeOptions watchful() {
        LoggingPreferences logs = new LoggingPreferences();
        logs.enable(LogType.BROWSER, Level.ALL);
        logs.enable(LogType.PERFORMANCE, Level.ALL);
        ChromeOptions options = options();
        options.setCapability(ChromeOptions.LOGGING_PREFS, logs);
        return options;
    }

    public static ChromeDriver start(ChromeOptions options) {
        ChromeDriverService.Builder service = new ChromeDriverService.Builder();
        onPath("chromedriver").ifPresent(driver -> service.usingDriverExecutable(driver.toFile()));
        ChromeDriver driver = new ChromeDriver(service.build(), options);
        driver.manage().timeouts().scriptTimeout(Duration.ofMinutes(5));
        return driver;
    }

    static Optional<Path> onPath(String program) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> Path.of(folder, program))
                .filter(Files::isExecutable)
                .findFirst();
    }

    @Override
    public ChromeDriver driver() {
        return driver;
    }

    @Override
    public void resize(int width) {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", HEIGHT, "deviceScaleFactor", 1, "mobile", false));
    }

    @Override
    public void prefer(String scheme) {
        driver.executeCdpCommand(
                "Emulation.setEmulatedMedia",
                Map.of(
                        "features",
                        List.of(
                                Map.of("name", "prefers-color-scheme", "value", scheme),
                                Map.of("name", "prefers-reduced-motion", "value", "reduce"))));
    }

    @Override
    public List<String> complaints() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .filter(entry -> entry.getLevel().intValue() >= Level.WARNING.intValue())
                .map(LogEntry::getMessage)
                .toList();
    }

    @Override
    public List<String> requests() {
        return driver.manage().logs().get(LogType.PERFORMANCE).getAll().stream()
                .map(LogEntry::getMessage)
                .filter(message -> message.contains("Network.requestWillBeSent"))
                .map(Chromium::requested)
                .filter(address -> address.matches("(?s)(https?|wss?)://.*"))
                .toList();
    }

    private static String requested(String message) {
        Object part = new Json().toType(message, Json.MAP_TYPE);
        for (String key : List.of("message", "params", "request", "url")) {
            part = part instanceof Map<?, ?> fields ? fields.get(key) : "";
        }
        return String.valueOf(part);
    }

    @Override
    public void expectDownload(Path file) {
        driver.executeCdpCommand(
                "Browser.setDownloadBehavior",
                Map.of("behavior", "allow", "downloadPath", file.getParent().toString()));
    }

    @Override
    public boolean hasDownloaded(Path file) {
        return file.toFile().length() > 0;
    }

    @Override
    public void close() {
        driver.quit();
    }
}
