package dev.cronls.lsp;

import dev.cronls.lsp.rpc.Params;
import dev.cronls.text.Edit;
import dev.cronls.text.LineIndex;
import dev.cronls.text.Span;
import java.util.List;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextEdit;

/** Converts between the protocol's positions and offsets in one version of a text. */
public final class Positions {
  private final LineIndex lines;

  Positions(String text) {
    lines = new LineIndex(text);
  }

  public LineIndex lines() {
    return lines;
  }

  /** Clamped to the line and to the text. */
  public int offset(Params position) {
    return lines.offsetOf(position.index("line"), position.index("character"));
  }

  /** A range given end first is turned round. */
  public Span span(Params range) {
    int start = offset(range.object("start"));
    int end = offset(range.object("end"));
    return new Span(Math.min(start, end), Math.max(start, end));
  }

  public Position position(int offset) {
    return new Position(lines.lineOf(offset), lines.columnOf(offset));
  }

  public Range range(Span span) {
    return new Range(position(span.start()), position(span.end()));
  }

  public TextEdit edit(Edit edit) {
    return new TextEdit(range(edit.span()), edit.replacement());
  }

  public List<TextEdit> edits(List<Edit> edits) {
    return edits.stream().map(this::edit).toList();
  }
}
