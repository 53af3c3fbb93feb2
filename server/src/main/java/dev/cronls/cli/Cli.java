package dev.cronls.cli;

import dev.cronls.about.Version;

/** Runs one command. */
public final class Cli {
  private Cli() {}

  /** Returns the exit status. */
  public static int run(String[] arguments) {
    if (arguments[0].equals("--version")) {
      System.out.println("cronls " + Version.current());
      return 0;
    }
    System.err.println("Unknown argument: " + arguments[0]);
    return 2;
  }
}
