package nimbush.benchmark;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import nimbush.ui.Links;

/** What a reader waits for in the pages: the first answer, the opponent, the view while the engine is busy, and the limits. */
final class Pages {
    private static final int LOADS = 5;
    private static final int LOAD_TARGET_MILLIS = 500;
    private static final int REPLY_TARGET_MILLIS = 200;
    private static final int GESTURE_TARGET_MILLIS = 100;
    private static final int STOP_TARGET_MILLIS = 250;
    private static final int REFUSAL_TARGET_MILLIS = 1000;
    private static final int BRIEF_MILLIS = 100;

    /** @param everyTime whether the target is for the slowest sample, and not only for the median */
    record Wait(
            String name, String about, int targetMillis, boolean everyTime, Function<Stopwatch, List<Double>> times) {
        boolean isMetBy(List<Double> samples) {
            return (everyTime ? Collections.max(samples) : Report.median(samples)) <= targetMillis;
        }
    }

    private Pages() {}

    static List<Wait> all() {
        List<Wait> waits = new ArrayList<>();
        List<String> pages = List.of("index", "tree", "hackenbush", "nimbers", "calculator", "play");
        waits.add(new Wait(
                "load-paint",
                "From the start of loading to the answer that the build drew, in each of the six pages",
                LOAD_TARGET_MILLIS,
                true,
                stopwatch -> pages.stream()
                        .map(page -> stopwatch.paint(page + ".html"))
                        .toList()));
        for (String page : pages) {
            waits.add(new Wait(
                    "load-" + page,
                    page.equals("index") ? "The same to the engine’s first answer" : "",
                    LOAD_TARGET_MILLIS,
                    false,
                    stopwatch -> Stream.generate(() -> stopwatch.open(page + ".html"))
                            .limit(LOADS)
                            .toList()));
        }
        waits.add(new Wait(
                "opponent-replies",
                "The longest wait from a tap to the reply, in each example on Play",
                REPLY_TARGET_MILLIS,
                true,
                stopwatch ->
                        Row.sumsToPlay().stream().map(stopwatch::slowestReply).toList()));
        String picture = Links.to("hackenbush", Row.hardPicture(), "view", "text");
        String plot = Links.to("nimbers", "heap(\"grundy\", 20000000)", "view", "plot");
        waits.add(gesture(
                "busy-picture-pan", "From a gesture to the frame that shows it, during a long search", picture, "pan"));
        waits.add(gesture("busy-picture-drag", "", Links.to("hackenbush", Row.hardPicture()), "drag"));
        waits.add(gesture("busy-picture-type", "", picture, "type"));
        waits.add(gesture("busy-plot-pan", "The same while a heap game's values stream into the plot", plot, "pan"));
        waits.add(gesture("busy-plot-type", "", plot, "type"));
        waits.add(new Wait(
                "busy-long-tasks",
                "The longest task of 50 ms or more on the page's thread, while panning each of the two",
                GESTURE_TARGET_MILLIS,
                true,
                stopwatch -> Stream.of(picture, plot)
                        .map(page -> stopwatch.whileBusy(page, "pan").longestTask())
                        .toList()));
        waits.add(new Wait(
                "limit-stop",
                "From a press of Stop to the frame that shows it, in each of the two",
                STOP_TARGET_MILLIS,
                true,
                stopwatch -> Stream.of(picture, plot).map(stopwatch::stop).toList()));
        waits.add(new Wait(
                "limit-overrun",
                "How far long work of each kind overruns a time limit of 100 ms",
                STOP_TARGET_MILLIS,
                true,
                stopwatch -> Extremes.slow()
                        .map(input -> stopwatch.time(input, BRIEF_MILLIS).millis() - BRIEF_MILLIS)
                        .toList()));
        waits.add(new Wait(
                "limit-refusal",
                "The refusal of input that is past a limit on its size, for each kind",
                REFUSAL_TARGET_MILLIS,
                true,
                stopwatch -> Extremes.tooLarge()
                        .map(input -> refusal(stopwatch, input))
                        .toList()));
        return waits;
    }

    private static double refusal(Stopwatch stopwatch, String input) {
        Backend.Timed answer = stopwatch.time(input, 10 * REFUSAL_TARGET_MILLIS);
        if (!answer.status().equals("limit")) {
            throw new IllegalStateException(String.format("%.40s is %s, not refused.", input, answer.status()));
        }
        return answer.millis();
    }

    private static Wait gesture(String name, String about, String page, String gesture) {
        return new Wait(
                name,
                about,
                GESTURE_TARGET_MILLIS,
                false,
                stopwatch -> stopwatch.whileBusy(page, gesture).delays());
    }
}
