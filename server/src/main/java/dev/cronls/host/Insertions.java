package dev.cronls.host;

import dev.cronls.host.Node.Kind;
import dev.cronls.text.Blanks;
import dev.cronls.text.Edit;
import dev.cronls.text.Lines;
import dev.cronls.text.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Edits that add to a host file, in the style of what is there. */
public final class Insertions {
  private Insertions() {}

  /**
   * Adds an entry to a map or an annotation, or returns null where its layout has no room for one.
   *
   * @param beside the key of the entry to put it next to, if there is such an entry
   */
  public static @Nullable Edit entry(
      String text, Node map, String beside, String key, String value) {
    List<Node> siblings = map.own(beside).isEmpty() ? map.children() : map.own(beside);
    Node sibling = siblings.isEmpty() ? null : siblings.get(siblings.size() - 1);
    Span siblingKey = sibling == null ? null : sibling.keySpan();
    if (sibling == null || siblingKey == null) {
      return null;
    }
    char keyQuote = text.charAt(siblingKey.start());
    char valueQuote = SourceLines.at(text, sibling.span().start()) == '\'' ? '\'' : '"';
    boolean equals = SourceLines.at(text, Blanks.skip(text, siblingKey.end())) == '=';
    String entry =
        (keyQuote == '"' || keyQuote == '\'' ? keyQuote + key + keyQuote : key)
            + (equals ? " = " : ": ")
            + valueQuote
            + Escapes.encode(value, valueQuote)
            + valueQuote;
    String margin = text.substring(SourceLines.start(text, siblingKey.start()), siblingKey.start());
    String newLine = Lines.breakOf(text) + margin.replace('-', ' ');
    if (map.isCommaSeparated()) {
      return Edit.insert(sibling.span().end(), "," + (margin.isBlank() ? newLine : " ") + entry);
    }
    if (!newLine.isBlank()) {
      return null;
    }
    int lineEnd = SourceLines.end(text, siblingKey.start());
    boolean oneLine = sibling.kind() != Kind.OPAQUE && sibling.span().end() <= lineEnd;
    return oneLine && sibling.children().isEmpty()
        ? Edit.insert(lineEnd, newLine + entry)
        : Edit.insert(siblingKey.start(), entry + newLine);
  }

  /** Adds an argument at a position, or returns null unless that is just past the last one. */
  public static @Nullable Edit argument(Node call, int position, String code) {
    List<Node> last = call.own(String.valueOf(position - 1));
    return last.isEmpty() || !call.own(String.valueOf(position)).isEmpty()
        ? null
        : Edit.insert(last.get(0).span().end(), ", " + code);
  }
}
