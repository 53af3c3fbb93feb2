package dev.cronls.document;

import dev.cronls.settings.Context;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A text longer than {@link Document#LARGEST}, which is not read at all. */
public record OversizedDocument(String text, Context context) implements Document {
  @Override
  public Directives directives() {
    return Directives.NONE;
  }

  @Override
  public @Nullable String commentMarker() {
    return null;
  }

  @Override
  public List<Located> schedules() {
    return List.of();
  }

  @Override
  public @Nullable Located scheduleAt(int offset) {
    return null;
  }
}
