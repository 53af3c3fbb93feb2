package dev.cronls.syntax;

import dev.cronls.schedule.ClockChangeRule;
import dev.cronls.schedule.Schedule;
import dev.cronls.schedule.Timetable;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Objects;

/** The run times of a reading, as the tests compare them. */
final class Runs {
  private Runs() {}

  static List<Instant> of(Reading reading, ZoneId zone, boolean pinned, Instant from, int count) {
    Schedule schedule = reading.schedule();
    if (schedule == null) {
      return List.of();
    }
    ClockChangeRule rule = reading.dialect().clockChangeRule(reading.wild(), pinned);
    return new Timetable(
            schedule,
            Objects.requireNonNullElse(reading.zone(), zone),
            rule,
            null,
            reading.overshoots())
        .runsAfter(from, count);
  }

  static boolean hasFault(Reading reading) {
    return reading.problems().stream().anyMatch(problem -> problem.severity().isFault());
  }
}
