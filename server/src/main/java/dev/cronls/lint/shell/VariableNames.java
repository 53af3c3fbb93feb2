package dev.cronls.lint.shell;

/** The names of shell variables. */
public final class VariableNames {
  private VariableNames() {}

  /** The end of the name that begins at {@code start}, which is {@code start} if none does. */
  public static int end(String text, int start) {
    int end = start;
    while (end < text.length()
        && isPart(text.charAt(end))
        && (end > start || !Character.isDigit(text.charAt(end)))) {
      end++;
    }
    return end;
  }

  public static boolean isPart(char c) {
    return c == '_' || (c <= 'z' && Character.isLetterOrDigit(c));
  }
}
