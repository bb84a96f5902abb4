package nimbush.benchmark;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.net.http.WebSocketHandshakeException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.TimeUnit;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.json.Json;

/** A worker cannot read the size of its own heap, and the driver speaks only to pages, so this asks the debugger. */
final class WorkerHeap {
    private static final HttpClient CLIENT = HttpClient.newHttpClient();
    private static final int PATIENCE_SECONDS = 30;

    private WorkerHeap() {}

    /** The bytes that the workers of the driver's browser are using. */
    static double bytes(ChromeDriver driver) {
        Map<?, ?> options = (Map<?, ?>) driver.getCapabilities().getCapability("goog:chromeOptions");
        List<?> targets = (List<?>)
                driver.executeCdpCommand("Target.getTargets", Map.of()).get("targetInfos");
        return targets.stream()
                .map(target -> (Map<?, ?>) target)
                .filter(target -> target.get("type").equals("worker"))
                .mapToDouble(target -> bytesIfAlive(URI.create(
                        "ws://" + options.get("debuggerAddress") + "/devtools/page/" + target.get("targetId"))))
                .sum();
    }

    /** A worker that has just been replaced is still listed for a while. */
    private static double bytesIfAlive(URI worker) {
        try {
            return bytes(worker);
        } catch (CancellationException gone) {
            return 0;
        } catch (CompletionException failure) {
            if (failure.getCause() instanceof WebSocketHandshakeException) {
                return 0;
            }
            throw failure;
        }
    }

    private static double bytes(URI worker) {
        CompletableFuture<String> reply = new CompletableFuture<>();
        WebSocket.Listener listener = new WebSocket.Listener() {
            @Override
            public CompletionStage<?> onText(WebSocket socket, CharSequence text, boolean last) {
                if (text.toString().contains("usedSize")) {
                    reply.complete(text.toString());
                }
                return WebSocket.Listener.super.onText(socket, text, last);
            }

            @Override
            public CompletionStage<?> onClose(WebSocket socket, int status, String reason) {
                reply.cancel(false);
                return null;
            }

            @Override
            public void onError(WebSocket socket, Throwable error) {
                reply.cancel(false);
            }
        };
        WebSocket socket =
                CLIENT.newWebSocketBuilder().buildAsync(worker, listener).join();
        socket.sendText("{\"id\": 1, \"method\": \"Runtime.getHeapUsage\"}", true)
                .join();
        Map<String, Object> message = new Json()
                .toType(reply.orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS).join(), Json.MAP_TYPE);
        socket.abort();
        Map<?, ?> usage = (Map<?, ?>) message.get("result");
        return ((Number) usage.get("usedSize")).doubleValue()
                + ((Number) usage.get("backingStorageSize")).doubleValue();
    }
}
