package dev.cronls.dialect;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a scheduler's schedules stand in host files, and how it reads such a string.
 *
 * @param offValue the value that switches the job off, if there is one
 */
public record Placement(List<Place> places, Strings strings, @Nullable String offValue) {
  /** What one string holds. */
  public enum Strings {
    ONE_SCHEDULE,
    /** One schedule, or {@code ${property:default}} with a schedule as its default. */
    PROPERTY_OR_SCHEDULE,
    /** One schedule, which may end with the name of its zone. */
    SCHEDULE_THEN_ZONE,
    /** A schedule on each line, with comments, below an optional {@code TZ=} line. */
    ZONE_THEN_LINES
  }

  static Placement of(Place... places) {
    return new Placement(List.of(places), Strings.ONE_SCHEDULE, null);
  }

  Placement holding(Strings other) {
    return new Placement(places, other, offValue);
  }

  Placement switchedOffBy(String value) {
    return new Placement(places, strings, value);
  }
}
