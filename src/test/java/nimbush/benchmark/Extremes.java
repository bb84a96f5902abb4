package nimbush.benchmark;

import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Input at the stated limits, and past them. */
final class Extremes {
    private Extremes() {}

    /** Within every limit on size, but far too slow for a short limit on time. */
    static Stream<String> slow() {
        return Stream.of(
                Row.hardPicture(),
                "domineering(7, 7)",
                "heap(\"grundy\", 20000000)",
                "(3^160000 + 1) / (5^110000 + 2)",
                "7".repeat(78_000) + " - 1",
                "terms(sqrt(w^3 + w^2 + w + 2)^(1/3), 1000)",
                "1+".repeat(1_000_000) + "1",
                picture(200_000),
                Row.ghost(100_000, new Random(0)));
    }

    static Stream<String> tooLarge() {
        return Stream.of(
                " ".repeat(8_000_000) + "1",
                "(".repeat(100_000) + "1" + ")".repeat(100_000),
                "7".repeat(1_000_000),
                "3^(10^9)",
                "(w + 1)^(10^12)",
                "{1, 2, 3, ..., 10^9 |}",
                picture(200_001),
                Row.ghost(100_001, new Random(0)));
    }

    private static String picture(int edges) {
        IntFunction<String> edge = n -> n / 2 + "-" + n + (n % 3 == 0 ? ":r" : ":b");
        return IntStream.rangeClosed(1, edges).mapToObj(edge).collect(Collectors.joining(" ", "hackenbush(\"", "\")"));
    }
}
