package dev.cronls.ide.actions;

import dev.cronls.lint.Finding;
import dev.cronls.text.Edit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A change that the user may choose.
 *
 * @param finding the finding that it answers, if one is shown
 * @param edits in the document's offsets; they do not overlap
 * @param preferred whether it is the likeliest fix of its finding
 */
public record Action(
    String title, Kind kind, @Nullable Finding finding, List<Edit> edits, boolean preferred) {
  /** The groups into which editors sort actions. */
  public enum Kind {
    QUICK_FIX,
    REFACTORING,
    FIX_ALL
  }
}
