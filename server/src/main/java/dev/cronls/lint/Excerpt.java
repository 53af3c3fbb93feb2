package dev.cronls.lint;

/** Quotes a user's text in a message. */
public final class Excerpt {
  private static final int LONGEST = 40;

  private Excerpt() {}

  public static String of(String text) {
    return "`"
        + (isLong(text) ? text.substring(0, text.offsetByCodePoints(0, LONGEST)) + "…" : text)
        + "`";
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
