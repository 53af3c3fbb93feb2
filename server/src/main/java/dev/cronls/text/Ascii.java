package dev.cronls.text;

/** Character tests that, like cron and the shell, know only ASCII. */
public final class Ascii {
  private Ascii() {}

  public static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }

  public static boolean isLetter(char c) {
    return (c | ' ') >= 'a' && (c | ' ') <= 'z';
  }

  /** A letter, a digit or an underscore. */
  public static boolean isWordPart(char c) {
    return c == '_' || isLetter(c) || isDigit(c);
  }
}
