package dev.cronls.text;

import java.util.Arrays;
import java.util.List;

/**
 * Hides template text. Masking keeps every offset, so a parser reads the masked text, takes {@link
 * #UNKNOWN} for part of a word whose value nobody knows yet, and reports spans of the original.
 */
public final class Templates {
  /** Stands for one character of template text. A noncharacter, so real text does not hold it. */
  public static final char UNKNOWN = '\uFDD0';

  private static final String[][] DELIMITERS = {
    {"{{", "}}"}, {"{%", "%}"}, {"<%", "%>"}, {"!!(*", "*)!!"}
  };

  private Templates() {}

  /** The text with every template construct masked, inner line breaks included. */
  public static String mask(String text) {
    String masked = text;
    for (String[] pair : DELIMITERS) {
      masked = maskAll(masked, pair[0], (in, from) -> endOfDelimited(in, from, pair[1]));
    }
    masked = maskAll(masked, "%{", (in, from) -> endOfNamed(in, from, "}"));
    masked = maskAll(masked, "%(", (in, from) -> endOfNamed(in, from, ")s"));
    return maskAll(masked, "__", Templates::endOfCapitals);
  }

  public static String mask(String text, Span span) {
    return Edit.apply(text, List.of(new Edit(span, String.valueOf(UNKNOWN).repeat(span.length()))));
  }

  public static boolean isUnknown(String masked) {
    return masked.indexOf(UNKNOWN) >= 0;
  }

  public static boolean isUnknown(String masked, Span span) {
    for (int i = span.start(); i < span.end(); i++) {
      if (masked.charAt(i) == UNKNOWN) {
        return true;
      }
    }
    return false;
  }

  private static final int NOT_HERE = -1;
  private static final int NOWHERE_LATER = -2;

  private interface Closer {
    int end(String text, int afterOpener);
  }

  private static String maskAll(String text, String opener, Closer closer) {
    char[] masked = null;
    int start = text.indexOf(opener);
    while (start >= 0) {
      int end = closer.end(text, start + opener.length());
      if (end == NOWHERE_LATER) {
        break;
      }
      if (end != NOT_HERE) {
        masked = masked == null ? text.toCharArray() : masked;
        Arrays.fill(masked, start, end, UNKNOWN);
      }
      start = text.indexOf(opener, Math.max(end, start + 1));
    }
    return masked == null ? text : new String(masked);
  }

  private static int endOfDelimited(String text, int from, String closer) {
    int found = text.indexOf(closer, from);
    return found < 0 ? NOWHERE_LATER : found + closer.length();
  }

  private static int endOfNamed(String text, int from, String closer) {
    int end = from;
    while (end < text.length()
        && (Character.isLetterOrDigit(text.charAt(end)) || "_.:".indexOf(text.charAt(end)) >= 0)) {
      end++;
    }
    return end > from && text.startsWith(closer, end) ? end + closer.length() : NOT_HERE;
  }

  private static int endOfCapitals(String text, int from) {
    for (int end = from; end < text.length(); end++) {
      char c = text.charAt(end);
      if (end > from && text.startsWith("__", end)) {
        return end + 2;
      }
      if (!((c >= 'A' && c <= 'Z') || (end > from && (c == '_' || (c >= '0' && c <= '9'))))) {
        break;
      }
    }
    return NOT_HERE;
  }
}
