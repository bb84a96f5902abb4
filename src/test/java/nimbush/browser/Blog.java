package nimbush.browser;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;

/** Somebody's blog, and the built site under a subpath of another origin. Both are on loopback, and send no CORS headers. */
final class Blog implements AutoCloseable {
    private static final String SUBPATH = "/maths/nimbush/";

    /** Every rule here would wreck a widget that it reached. */
    private static final String HOSTILE_CSS = """
            :root { --ink: lime; --card: lime; --blue: lime; --stroke: 40px; }
            body { max-width: 680px; font: italic 40px/3 monospace; letter-spacing: 9px; color: lime; direction: rtl; }
            body * { text-transform: uppercase !important; white-space: pre-wrap; }
            svg, button, math, section, .nb, .frame, .stage { display: none !important; }
            """;

    private static final Map<String, String> TYPES = Map.of(
            "html",
            "text/html",
            "js",
            "text/javascript",
            "css",
            "text/css",
            "svg",
            "image/svg+xml",
            "png",
            "image/png",
            "woff2",
            "font/woff2");

    /** The files of the site that have been asked for. */
    final List<String> served = new CopyOnWriteArrayList<>();

    private final Map<String, byte[]> uploads =
            new ConcurrentHashMap<>(Map.of("/hostile.css", HOSTILE_CSS.getBytes(UTF_8), "/favicon.ico", new byte[1]));
    private final HttpServer site = server();
    private final HttpServer blog = server();
    private volatile boolean strict;

    Blog() throws IOException {
        site.createContext(SUBPATH, exchange -> {
            String name = exchange.getRequestURI().getPath().substring(SUBPATH.length());
            served.add(name);
            if (exchange.getRequestHeaders().containsKey("Origin")) {
                // Only a module is fetched so, and a host must allow it.
                exchange.getResponseHeaders().add("Access-Control-Allow-Origin", "*");
            }
            Path file = Chromium.WWW.resolve(name);
            send(exchange, Files.isRegularFile(file) ? Files.readAllBytes(file) : null);
        });
        blog.createContext("/", exchange -> {
            if (strict) {
                exchange.getResponseHeaders().add("Content-Security-Policy", "default-src 'self' " + origin(site));
            }
            send(exchange, uploads.get(exchange.getRequestURI().getPath()));
        });
        site.start();
        blog.start();
    }

    private static HttpServer server() throws IOException {
        return HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    }

    private static String origin(HttpServer server) {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    private static void send(HttpExchange exchange, byte[] body) throws IOException {
        String path = exchange.getRequestURI().getPath();
        exchange.getResponseHeaders()
                .add("Content-Type", TYPES.getOrDefault(path.substring(path.lastIndexOf('.') + 1), "text/plain"));
        exchange.getResponseHeaders().add("Cache-Control", "no-store");
        exchange.sendResponseHeaders(body == null ? 404 : 200, body == null ? -1 : body.length);
        exchange.getResponseBody().write(body == null ? new byte[0] : body);
        exchange.close();
    }

    List<String> origins() {
        return List.of(origin(site), origin(blog));
    }

    String site() {
        return origin(site) + SUBPATH;
    }

    String script() {
        return "<script src=\"" + site() + "nimbush.js\" async></script>";
    }

    void upload(String name, byte[] file) {
        uploads.put("/" + name, file);
    }

    /** Publishes a post, under the strict policy or under none, and gives its address. */
    String post(String body, boolean strictly) {
        strict = strictly;
        served.clear();
        upload(
                "post.html",
                ("<!doctype html><html lang=en><meta charset=utf-8><title>A post</title><link rel=stylesheet href=hostile.css><body>"
                                + body)
                        .getBytes(UTF_8));
        return origin(blog) + "/post.html";
    }

    @Override
    public void close() {
        site.stop(0);
        blog.stop(0);
    }
}
