package dev.cronls.lsp;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.cronls.lsp.rpc.Log;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;

/** Decides when the server ends, and with what status. */
final class Lifetime {
  private static final long POLL_MILLIS = 250;

  private final CountDownLatch ended = new CountDownLatch(1);
  private volatile int status = 1;
  private volatile @Nullable ProcessHandle client;

  /** Ends with this process. One that cannot be seen, as from a container, is not watched. */
  void watch(long processId) {
    if (processId > 0) {
      ProcessHandle.of(processId).ifPresent(process -> client = process);
    }
  }

  /** Only the first call sets the status. */
  void end(int exitStatus) {
    if (!hasEnded()) {
      status = exitStatus;
      ended.countDown();
    }
  }

  boolean hasEnded() {
    return ended.getCount() == 0;
  }

  /** Waits for the end, then for the answers still owed, and returns the exit status. */
  int await(Worker worker) throws InterruptedException {
    while (!ended.await(POLL_MILLIS, MILLISECONDS)) {
      ProcessHandle watched = client;
      if (watched != null && !watched.isAlive()) {
        Log.note("The client's process has ended.");
        return 1;
      }
    }
    worker.drain();
    return status;
  }
}
