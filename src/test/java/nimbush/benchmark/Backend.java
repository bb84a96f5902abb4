package nimbush.benchmark;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryMXBean;
import java.util.List;
import nimbush.calc.Answer;
import nimbush.calc.Calculator;

/** Somewhere that the engine runs. */
interface Backend extends AutoCloseable {
    /** An answer. The bytes are the heap in use just after it, with whatever garbage has not been collected. */
    record Timed(String status, String text, double millis, double bytes) {}

    String name();

    String describe();

    /** Asks an engine whose tables are empty. */
    Timed evaluate(String input, int timeLimitMillis);

    /** Asks one engine each of these in turn, and gives the largest heap that it had after a batch. */
    double soak(List<List<String>> batches, int timeLimitMillis);

    @Override
    default void close() {}

    /** This process. Its code grows warm as the benchmark goes on, and the heap is counted from the question on. */
    final class Jvm implements Backend {
        private final MemoryMXBean memory = ManagementFactory.getMemoryMXBean();

        @Override
        public String name() {
            return "JVM";
        }

        @Override
        public String describe() {
            return "Java " + Runtime.version().feature();
        }

        @Override
        public Timed evaluate(String input, int timeLimitMillis) {
            memory.gc();
            long before = memory.getHeapMemoryUsage().getUsed();
            long start = System.nanoTime();
            Answer answer = new Calculator().evaluate(input, timeLimitMillis);
            double millis = (System.nanoTime() - start) / 1e6;
            long bytes = Math.max(0, memory.getHeapMemoryUsage().getUsed() - before);
            return new Timed(answer.status().toString(), answer.text(), millis, (double) bytes);
        }

        @Override
        public double soak(List<List<String>> batches, int timeLimitMillis) {
            memory.gc();
            long before = memory.getHeapMemoryUsage().getUsed();
            long most = before;
            Calculator calculator = new Calculator();
            for (List<String> batch : batches) {
                batch.forEach(input -> calculator.evaluate(input, timeLimitMillis));
                memory.gc();
                most = Math.max(most, memory.getHeapMemoryUsage().getUsed());
            }
            return (double) (most - before);
        }
    }
}
