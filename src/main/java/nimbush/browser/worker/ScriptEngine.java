package nimbush.browser.worker;

import java.io.IOException;
import java.util.List;
import nimbush.browser.wire.Request;
import nimbush.browser.wire.Response;
import nimbush.browser.wire.StringMap;
import nimbush.cli.EvalCommand;
import nimbush.cli.Terminal;
import nimbush.cli.TimeLimit;
import nimbush.render.ColumnWidth;
import nimbush.render.Renderer;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;

/** The entry to the engine in JavaScript: {@link Engine}, and what the npm package's command needs. */
public final class ScriptEngine {
    /** Node's side of a {@link Terminal}. */
    public interface Host extends JSObject {
        boolean isFile(String name);

        /** Gives either the {@code text} or a {@code failure}. */
        StringMap read(String name);

        void print(String line);

        void warn(String line);
    }

    private record HostTerminal(Host host) implements Terminal {
        @Override
        public boolean isFile(String name) {
            return host.isFile(name);
        }

        @Override
        public String read(String name) throws IOException {
            StringMap result = host.read(name);
            String text = result.get("text");
            if (text == null) {
                throw new IOException(result.get("failure"));
            }
            return text;
        }

        @Override
        public void print(String line) {
            host.print(line);
        }

        @Override
        public void warn(String line) {
            host.warn(line);
        }
    }

    private static final Renderer RENDERER = new Renderer();

    private ScriptEngine() {}

    @JSExport
    public static Response reply(Request question) {
        return Engine.reply(question);
    }

    @JSExport
    public static int evalCommand(String[] arguments, Host host) {
        return EvalCommand.run(List.of(arguments), new HostTerminal(host));
    }

    /** The milliseconds in a time limit as the command line takes it, or −1. */
    @JSExport
    public static int millis(String time) {
        return TimeLimit.millis(time).orElse(-1);
    }

    @JSExport
    public static StringMap readBlock(String block, int millis) {
        return RequestHandler.object(RENDERER.readBlock(block, millis));
    }

    @JSExport
    public static StringMap render(String widget, StringMap attributes, String folder, int millis) {
        Renderer.Rendering rendering =
                RENDERER.render(widget, RequestHandler.map(attributes), folder, ColumnWidth.ofAPost(), millis);
        StringMap plain = JSObjects.create();
        plain.set("template", rendering.template());
        plain.set("caption", rendering.caption());
        plain.set(
                "status",
                rendering.outOfTime() ? "slow" : rendering.answer().status().toString());
        plain.set("message", rendering.answer().message());
        plain.set("warnings", String.join("\n", rendering.warnings()));
        setAttributes(plain, RequestHandler.object(rendering.attributes()));
        return plain;
    }

    @JSBody(
            params = {"rendering", "attributes"},
            script = "rendering.attributes = attributes;")
    private static native void setAttributes(StringMap rendering, StringMap attributes);
}
