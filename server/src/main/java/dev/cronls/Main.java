package dev.cronls;

import dev.cronls.cli.Cli;

/** Starts the language server, or runs a command. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    System.exit(Cli.run(arguments.length == 0 ? new String[] {"--stdio"} : arguments));
  }
}
