package nimbush.browser;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;

/** A blog whose writer has installed the npm package, and so has {@code nimbush render}. */
abstract class RenderFixture extends BlogFixture {
    static Shell shell;
    static String nimbush;

    @BeforeAll
    static void install(@TempDir Path folder) throws IOException, InterruptedException {
        assumeTrue(Chromium.onPath("npm").isPresent(), "there is no npm on the PATH");
        shell = new Shell(folder);
        nimbush = shell.installPackage();
    }
}
