package dev.cronls.document.embedded;

import dev.cronls.host.HostFile;
import dev.cronls.host.Node;
import dev.cronls.text.LineIndex;
import dev.cronls.text.Lines;
import dev.cronls.text.MappedText;
import dev.cronls.text.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Says which strings stand directly below a comment. */
final class MarkedStrings {
  private static final int LONGEST_MARKER = 2;

  private final String source;
  private final LineIndex lines;
  private final Map<Integer, List<Node>> stringsByLine = new HashMap<>();
  private final Set<Integer> commentLines = new HashSet<>();

  MarkedStrings(String source, HostFile file) {
    this.source = source;
    lines = new LineIndex(source);
    for (Node string : file.strings()) {
      int line = lines.lineOf(string.span().start());
      stringsByLine.computeIfAbsent(line, unused -> new ArrayList<>()).add(string);
    }
    for (Span comment : file.comments()) {
      if (startsLine(comment)) {
        commentLines.add(lines.lineOf(comment.start()));
      }
    }
  }

  private boolean startsLine(Span comment) {
    int lineStart = lines.line(lines.lineOf(comment.start())).start();
    int before = comment.start() - LONGEST_MARKER - 1;
    while (before >= lineStart && Character.isWhitespace(source.charAt(before))) {
      before--;
    }
    return before < lineStart || source.charAt(before) == Lines.BYTE_ORDER_MARK;
  }

  /**
   * The strings that a comment marks.
   *
   * @param lead where the line below the comment starts, which a wrapped entry's string is not on
   */
  record Marked(int lead, List<Node> strings) {
    static final Marked NOTHING = new Marked(0, List.of());
  }

  /** Call with comments in reverse order: each line is given out once, to the nearest comment. */
  Marked below(Span comment) {
    if (!startsLine(comment)) {
      return Marked.NOTHING;
    }
    int line = lines.lineOf(comment.end()) + 1;
    while (commentLines.remove(line)) {
      line++;
    }
    int first = line;
    if (!stringsByLine.containsKey(line) && line < lines.lineCount()) {
      String above = lines.line(line).in(source).strip();
      boolean wraps = !above.isEmpty() && "=:([".indexOf(above.charAt(above.length() - 1)) >= 0;
      line += wraps ? 1 : 0;
    }
    List<Node> strings = stringsByLine.remove(line);
    if (strings == null) {
      return Marked.NOTHING;
    }
    // Beside a job's name or path, the string meant is the one with fields.
    List<Node> withFields = strings.stream().filter(MarkedStrings::hasFields).toList();
    return new Marked(
        lines.line(first).start(), withFields.isEmpty() ? strings.subList(0, 1) : withFields);
  }

  private static boolean hasFields(Node node) {
    MappedText string = node.string();
    String text = string == null ? "" : string.text();
    return text.startsWith("@") || (text.contains(" ") && text.matches("(?s)[^*0-9]*+.+"));
  }
}
