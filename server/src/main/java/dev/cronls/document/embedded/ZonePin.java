package dev.cronls.document.embedded;

import dev.cronls.text.Edit;
import org.jspecify.annotations.Nullable;

/** A way to name a schedule's zone in its host file. */
public interface ZonePin {
  /** The edit of the file, or null where its layout leaves no safe spot. */
  @Nullable Edit edit(String zone);
}
