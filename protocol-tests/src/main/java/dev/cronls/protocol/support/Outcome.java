package dev.cronls.protocol.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** What a command that has ended left behind. */
public record Outcome(int status, String out, String err) {
  private static final int TIME_LIMIT_MINUTES = 5;

  /** Runs a command with nothing on its input. */
  public static Outcome of(ProcessBuilder command) {
    try {
      Process process = command.start();
      process.getOutputStream().close();
      CompletableFuture<String> out = drain(process.getInputStream());
      CompletableFuture<String> err = drain(process.getErrorStream());
      if (!process.waitFor(TIME_LIMIT_MINUTES, TimeUnit.MINUTES)) {
        process.destroyForcibly();
        throw new AssertionError(command.command() + " did not end");
      }
      return new Outcome(process.exitValue(), out.join(), err.join());
    } catch (IOException | InterruptedException failure) {
      throw new AssertionError(command.command() + " could not be run", failure);
    }
  }

  public Outcome orFail() {
    if (status != 0) {
      throw new AssertionError("A command failed: " + this);
    }
    return this;
  }

  /** Reads a stream to its end, on a thread of its own. */
  static CompletableFuture<String> drain(InputStream stream) {
    return CompletableFuture.supplyAsync(
        () -> {
          try {
            return new String(stream.readAllBytes(), UTF_8);
          } catch (IOException failure) {
            throw new UncheckedIOException(failure);
          }
        },
        task -> new Thread(task).start());
  }
}
