package nimbush;

import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;

/** Runs work on a thread with about as little stack as a browser's worker has. */
public record SmallStack(int bytes) {
    public <T> T call(Callable<T> work) {
        FutureTask<T> task = new FutureTask<>(work);
        new Thread(null, task, "small stack", bytes).start();
        try {
            return task.get();
        } catch (InterruptedException | ExecutionException e) {
            throw new AssertionError(e);
        }
    }

    public void run(Runnable work) {
        call(Executors.callable(work));
    }
}
