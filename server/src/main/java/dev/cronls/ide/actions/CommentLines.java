package dev.cronls.ide.actions;

import dev.cronls.document.Crontab;
import dev.cronls.document.Document;
import dev.cronls.document.EmbeddedSchedule;
import dev.cronls.text.Blanks;
import dev.cronls.text.Edit;
import dev.cronls.text.Lines;
import org.jspecify.annotations.Nullable;

/** Adds comment lines to a document in its own syntax, indentation and line ends. */
final class CommentLines {
  private final Document document;
  private final String text;

  CommentLines(Document document) {
    this.document = document;
    text = document.text();
  }

  /**
   * A comment directly above the line of an offset; null where that would change the file's
   * meaning.
   */
  @Nullable Edit above(int offset, String comment) {
    int start = lineStart(offset);
    String marker = document.commentMarker();
    if (marker == null || continuesLineAbove(start)) {
      return null;
    }
    String indentation = text.substring(start, Blanks.skip(text, start));
    return Edit.insert(start, indentation + marker + " " + comment + Lines.breakOf(text));
  }

  /** A comment and a blank line at the top, below any {@code #!} line. */
  @Nullable Edit atTop(String comment) {
    String marker = document.commentMarker();
    int start = lineStart(0);
    if (text.startsWith("#!", start)) {
      start = text.indexOf('\n') + 1;
    }
    return marker == null
        ? null
        : Edit.insert(start, marker + " " + comment + Lines.breakOf(text).repeat(2));
  }

  private boolean continuesLineAbove(int start) {
    if (text.startsWith("\\\n", start - 2) || text.startsWith("\\\r\n", start - 3)) {
      return true;
    }
    if (document instanceof Crontab crontab) {
      return start > 1 && crontab.spanOf(crontab.indexAt(start)).start() != start;
    }
    return document.schedules().stream()
        .anyMatch(
            located ->
                located.site() instanceof EmbeddedSchedule embedded
                    && embedded.found().literal().start() < start
                    && start < embedded.found().literal().end());
  }

  private int lineStart(int offset) {
    return Math.max(Lines.start(text, offset), Lines.firstStart(text));
  }
}
