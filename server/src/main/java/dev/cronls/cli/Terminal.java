package dev.cronls.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cronls.text.Severity;
import java.io.BufferedWriter;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Instant;

/** Where and when a command runs. */
public record Terminal(
    InputStream in, PrintWriter out, PrintWriter err, boolean colour, Path folder, Instant now) {

  static Terminal ofProcess() {
    boolean colour =
        System.getenv().getOrDefault("NO_COLOR", "").isEmpty()
            && (System.getenv().containsKey("FORCE_COLOR") || isInteractive());
    return new Terminal(
        System.in, writer(System.out), writer(System.err), colour, Path.of(""), Instant.now());
  }

  /** The same terminal, for a command whose standard output is taken by a file's text. */
  Terminal printingToErr() {
    return new Terminal(in, err, err, colour, folder, now);
  }

  public void complain(String message) {
    err.println("cronls: " + visible(message));
  }

  public String bold(String text) {
    return styled("1", text);
  }

  public String dim(String text) {
    return styled("2", text);
  }

  public String inColourOf(Severity severity, String text) {
    return styled(
        switch (severity) {
          case ERROR -> "1;31";
          case WARNING -> "1;33";
          default -> "1;36";
        },
        text);
  }

  /**
   * A file's text with a stand-in, of the same length, for each character that a terminal would
   * obey or hide.
   */
  public static String visible(String text) {
    char[] shown = text.toCharArray();
    for (int i = 0; i < shown.length; i++) {
      char c = shown[i];
      if (c == '\t') {
        shown[i] = ' ';
      } else if (c < ' ') {
        shown[i] = (char) ('\u2400' + c);
      } else if (Character.isISOControl(c) || Character.getType(c) == Character.FORMAT) {
        shown[i] = '\uFFFD';
      }
    }
    return new String(shown);
  }

  private String styled(String code, String text) {
    return colour ? "\u001b[" + code + "m" + text + "\u001b[0m" : text;
  }

  @SuppressWarnings("SystemConsoleNull") // Console.isTerminal is not in Java 17.
  private static boolean isInteractive() {
    return !"dumb".equals(System.getenv("TERM")) && System.console() != null;
  }

  private static PrintWriter writer(OutputStream stream) {
    return new PrintWriter(new BufferedWriter(new OutputStreamWriter(stream, UTF_8), 1 << 16));
  }
}
