package dev.cronls.lsp;

import org.jspecify.annotations.Nullable;

/**
 * The arguments with which editors start a language server.
 *
 * @param clientProcessId the process whose end is the server's end too, or 0
 */
public record ServerArguments(long clientProcessId) {
  private static final String CLIENT = "--clientProcessId";

  /** Null if these are not a server's arguments. */
  public static @Nullable ServerArguments parse(String[] arguments) {
    String client = "0";
    for (int i = 0; i < arguments.length; i++) {
      if (arguments[i].startsWith(CLIENT + "=")) {
        client = arguments[i].substring(CLIENT.length() + 1);
      } else if (arguments[i].equals(CLIENT) && i + 1 < arguments.length) {
        client = arguments[++i];
      } else if (!arguments[i].equals("--stdio")) {
        return null;
      }
    }
    try {
      return new ServerArguments(Long.parseLong(client));
    } catch (NumberFormatException notAnId) {
      return null;
    }
  }
}
