package nimbush.browser;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.junit.jupiter.api.Tag;

/** Marks a test that leans on what browsers do differently, and that Firefox and WebKit run even when the run is not thorough. */
@Retention(RetentionPolicy.RUNTIME)
@Tag("every-browser")
@interface EveryBrowser {}
