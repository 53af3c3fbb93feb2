package dev.cronls.syntax;

import dev.cronls.text.Span;
import dev.cronls.text.Templates;

/** The first few blank-separated words of a text. */
final class WordSpans {
  /** More than any expression has. */
  static final int MOST = 10;

  private final String text;
  private final int[] bounds = new int[2 * MOST];
  private final int count;
  private final boolean hasUnusual;

  WordSpans(String text, int from, int to) {
    this.text = text;
    int found = 0;
    boolean unusual = false;
    for (int at = from; at < to && found < MOST; at++) {
      int start = at;
      for (; at < to; at++) {
        char c = text.charAt(at);
        if (isWhitespace(c)) {
          break;
        }
        unusual |= c > '~';
      }
      if (at > start) {
        bounds[2 * found] = start;
        bounds[2 * found++ + 1] = at;
      }
    }
    count = found;
    hasUnusual = unusual;
  }

  static boolean isWhitespace(char c) {
    return c <= ' ' && (c == ' ' || c == '\t' || c == '\n' || c == '\r');
  }

  /** The span without the blanks at its ends. */
  static Span trim(String text, int from, int to) {
    int start = from;
    int end = to;
    while (start < end && isWhitespace(text.charAt(start))) {
      start++;
    }
    while (end > start && isWhitespace(text.charAt(end - 1))) {
      end--;
    }
    return new Span(start, end);
  }

  int count() {
    return count;
  }

  int start(int word) {
    return bounds[2 * word];
  }

  int end(int word) {
    return bounds[2 * word + 1];
  }

  Span span(int word) {
    return new Span(start(word), end(word));
  }

  /** The blanks between a word and the one before it. */
  Span gapBefore(int word) {
    int gapStart = end(word - 1);
    return new Span(gapStart, bounds[2 * word]);
  }

  char initial(int word) {
    return text.charAt(start(word));
  }

  String get(int word) {
    return text.substring(start(word), end(word));
  }

  /** Whether any word holds more than ASCII, as look-alikes and template text do. */
  boolean hasUnusual() {
    return hasUnusual;
  }

  boolean isTemplate(int word) {
    return hasUnusual && Templates.isUnknown(text, span(word));
  }

  /** The first word with template text among the first {@code limit}, or -1. */
  int firstTemplate(int limit) {
    for (int word = 0; hasUnusual && word < Math.min(limit, count); word++) {
      if (isTemplate(word)) {
        return word;
      }
    }
    return -1;
  }
}
