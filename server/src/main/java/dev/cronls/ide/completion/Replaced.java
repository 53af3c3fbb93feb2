package dev.cronls.ide.completion;

import dev.cronls.text.Span;
import java.util.function.IntPredicate;

/** Finds the text that an item replaces. */
final class Replaced {
  private Replaced() {}

  /** The run of fitting characters on both sides of the cursor; may be empty. */
  static Span around(String text, int offset, Span limits, IntPredicate fits) {
    int start = offset;
    int end = offset;
    while (start > limits.start() && fits.test(text.charAt(start - 1))) {
      start--;
    }
    while (end < limits.end() && fits.test(text.charAt(end))) {
      end++;
    }
    return new Span(start, end);
  }
}
