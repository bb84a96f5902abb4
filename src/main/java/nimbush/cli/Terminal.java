package nimbush.cli;

import java.io.IOException;

/** The files and streams of whatever runs a command: the JVM, Node or a test. */
public interface Terminal {
    String STANDARD_INPUT = "-";

    boolean isFile(String name);

    /** The whole of a file, or of {@link #STANDARD_INPUT}, as UTF-8. */
    String read(String name) throws IOException;

    void print(String line);

    void warn(String line);
}
