package dev.cronls.schedule;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.List;

/**
 * A clock change that meets a schedule.
 *
 * @param time the first scheduled time that it removes or repeats
 * @param count how many scheduled times it removes or repeats
 * @param runs the starts that those times lead to
 */
public record ClockChange(LocalDateTime time, int count, Outcome outcome, List<Instant> runs) {
  /** What becomes of the scheduled times. */
  public enum Outcome {
    SKIPPED,
    CAUGHT_UP,
    RUNS_TWICE,
    RUNS_ONCE,
    /** Lost while another zone, the daemon's own, repeats an hour. */
    LOST,
    UNKNOWN_IN_GAP,
    UNKNOWN_IN_OVERLAP
  }

  /** Whether the first of the repeated times runs before the clock goes back. */
  public boolean runsOnFirstPass(ZoneId zone) {
    return runs.contains(time.atZone(zone).withEarlierOffsetAtOverlap().toInstant());
  }
}
