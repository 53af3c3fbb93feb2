package dev.cronls.text;

import java.util.ArrayList;
import java.util.List;

/** The replacement of one span. */
public record Edit(Span span, String replacement) {
  public static Edit insert(int offset, String text) {
    return new Edit(Span.at(offset), text);
  }

  public static Edit delete(Span span) {
    return new Edit(span, "");
  }

  public Edit shift(int distance) {
    return new Edit(span.shift(distance), replacement);
  }

  /** Applies edits that do not overlap. Insertions at one offset keep their order. */
  public static String apply(String text, List<Edit> edits) {
    List<Edit> ordered = new ArrayList<>(edits);
    ordered.sort(
        (a, b) ->
            a.span.start() == b.span.start()
                ? a.span.end() - b.span.end()
                : a.span.start() - b.span.start());
    StringBuilder result = new StringBuilder(text.length());
    int copied = 0;
    for (Edit edit : ordered) {
      result.append(text, copied, edit.span.start()).append(edit.replacement);
      copied = edit.span.end();
    }
    return result.append(text, copied, text.length()).toString();
  }
}
