package dev.cronls.text;

/** Quotes a user's text in a message. */
public final class Excerpt {
  private static final int LONGEST = 40;

  private Excerpt() {}

  public static String of(String text) {
    return "`"
        + (isLong(text) ? text.substring(0, text.offsetByCodePoints(0, LONGEST)) + "…" : text)
        + "`";
  }

  /**
   * Quotes masked text, with an ellipsis for what a template fills in and a space for a control.
   */
  public static String ofMasked(String masked) {
    char[] quoted = of(masked).toCharArray();
    for (int i = 0; i < quoted.length; i++) {
      char c = quoted[i];
      quoted[i] = Character.isISOControl(c) ? ' ' : c == Templates.UNKNOWN ? '…' : c;
    }
    return new String(quoted);
  }

  /** Quotes text whose end matters most. */
  public static String ending(String text) {
    return "`"
        + (isLong(text)
            ? "…" + text.substring(text.offsetByCodePoints(text.length(), -LONGEST))
            : text)
        + "`";
  }

  private static boolean isLong(String text) {
    return text.codePointCount(0, text.length()) > LONGEST;
  }
}
