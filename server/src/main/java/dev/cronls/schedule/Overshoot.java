package dev.cronls.schedule;

import static dev.cronls.schedule.Seconds.HOUR;
import static dev.cronls.schedule.Seconds.MINUTE;

import java.time.LocalDate;

/**
 * A step that jumps past the end of its field. systemd's search carries the excess into the next
 * field, and where that rolls over too, it goes on from the excess and misses the times before it.
 *
 * @param excess how many units into the new period the step lands
 */
public record Overshoot(Unit unit, int excess) {
  /** The field that steps. Its times are lost as an hour, a day, a month or a year begins. */
  public enum Unit {
    SECOND,
    MINUTE,
    HOUR,
    DAY
  }

  /** Whether a search that starts at {@code from} misses a time, both by the wall clock. */
  boolean hides(Recurrence recurrence, long time, long from) {
    LocalDate date = LocalDate.ofEpochDay(Math.floorDiv(time, Seconds.DAY));
    long start =
        switch (unit) {
          case SECOND -> time - Math.floorMod(time, HOUR);
          case MINUTE -> startOf(date);
          case HOUR -> startOf(date.withDayOfMonth(1));
          case DAY -> startOf(date.withDayOfYear(1));
        };
    if (from >= start) {
      return false;
    }
    // The step is taken only in a minute, hour, day or month that the schedule selects.
    return switch (unit) {
      case SECOND -> time < start + excess && recurrence.next(start - MINUTE) < start;
      case MINUTE -> time < start + (long) excess * MINUTE && recurrence.next(start - HOUR) < start;
      case HOUR ->
          time < start + (long) excess * HOUR && recurrence.next(start - Seconds.DAY) < start;
      case DAY ->
          date.getDayOfYear() <= excess
              && recurrence.months().has(12)
              && recurrence.years().has(date.getYear() - 1);
    };
  }

  private static long startOf(LocalDate date) {
    return date.toEpochDay() * Seconds.DAY;
  }
}
