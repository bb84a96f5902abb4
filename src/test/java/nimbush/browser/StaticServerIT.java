package nimbush.browser;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

/** The site under the server of {@code npx serve}, which drops .html, a folder's slash and a query as it redirects. */
class StaticServerIT {
    private static final String SERVE = """
            const server = require("node:http").createServer((request, response) =>
              require("serve-handler")(request, response, {public: process.argv[1]}));
            server.listen(0, "127.0.0.1", () => console.log(server.address().port));
            """;

    @RegisterExtension
    final Reader reader = new Reader();

    private WebElement loaded(String selector) {
        return reader.until(
                () -> (WebElement) reader.script(
                        "return document.readyState === 'complete' ? document.querySelector(arguments[0]) : null",
                        selector),
                () -> selector);
    }

    @Test
    void theLinksAndTheSearchStillWork() throws IOException {
        assumeTrue(System.getenv("NODE_PATH") != null, "src/test/run installs the server");
        Path above = Chromium.WWW.getParent();
        Process server = new ProcessBuilder("node", "-e", SERVE, above.toString()).start();
        try {
            String origin = "http://127.0.0.1:" + server.inputReader().readLine();
            reader.mayVisit(List.of(origin));
            reader.driver().get(origin + "/www/index.html");
            reader.attendTo("tree");
            reader.driver().findElement(By.linkText("Learn")).click();
            // WebKit's driver does not wait for the page that a click leads to.
            loaded(".course a").click();
            reader.await(
                    () -> (origin + "/www/learn/games").equals(reader.driver().getCurrentUrl()),
                    () -> "the first lesson");
            loaded("[name=q]").sendKeys("nimber", Keys.ENTER);
            reader.await(
                    () -> reader.driver()
                            .findElement(By.cssSelector("main [role=status]"))
                            .getText()
                            .contains("“nimber”"),
                    () -> "the results");
            // The browser looks ahead for the scripts before the slash is back.
            assertTrue(reader.complaints().stream().allMatch(line -> line.contains("404")));
        } finally {
            reader.driver().get("about:blank");
            server.destroy();
        }
    }
}
