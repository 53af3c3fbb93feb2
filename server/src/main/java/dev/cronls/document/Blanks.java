package dev.cronls.document;

import dev.cronls.syntax.LookAlikes;
import dev.cronls.text.Edit;
import dev.cronls.text.Span;

/** Splits crontab text at what cron takes for blanks: spaces and tabs. */
public final class Blanks {
  private Blanks() {}

  public static boolean isBlank(char c) {
    return c == ' ' || c == '\t';
  }

  /** The offset of the first character at or after {@code from} that is not a blank. */
  public static int skip(String text, int from) {
    int at = from;
    while (at < text.length() && isBlank(text.charAt(at))) {
      at++;
    }
    return at;
  }

  /** The next word at or after {@code from}; empty at the end of the text. */
  public static Span word(String text, int from) {
    int start = skip(text, from);
    int end = start;
    while (end < text.length() && !isBlank(text.charAt(end))) {
      end++;
    }
    return new Span(start, end);
  }

  /** All from {@code from} on, without the blanks round it. */
  public static Span rest(String text, int from) {
    int start = skip(text, from);
    int end = text.length();
    while (end > start && isBlank(text.charAt(end - 1))) {
      end--;
    }
    return new Span(start, end);
  }

  /** Whether it shows as a blank or as nothing, and is no blank to cron. */
  public static boolean isUnseen(char c) {
    String meant = c <= '~' ? null : LookAlikes.meant(c);
    return meant != null && meant.isBlank();
  }

  /** Like {@link #skip}, and also past what only looks blank. */
  public static int skipUnseen(String text, int from) {
    int at = from;
    while (at < text.length() && (isBlank(text.charAt(at)) || isUnseen(text.charAt(at)))) {
      at++;
    }
    return at;
  }

  /** The edit that takes out some words with the blanks after them. */
  public static Edit remove(String text, Span words) {
    return Edit.delete(new Span(words.start(), skip(text, words.end())));
  }
}
