package dev.cronls.lsp.rpc;

import org.jspecify.annotations.Nullable;

/** Writes to standard error, which editors keep as the server's log. */
public final class Log {
  private Log() {}

  public static void note(@Nullable String message) {
    System.err.println("cronls: " + message);
  }

  public static void failure(String activity, Throwable failure) {
    note(activity + " failed:");
    failure.printStackTrace(System.err);
  }
}
