package dev.cronls.convert;

import dev.cronls.describe.ClockStyle;
import dev.cronls.describe.Words;
import dev.cronls.dialect.Dialect;
import dev.cronls.schedule.ClockChange;
import dev.cronls.schedule.ClockChange.Outcome;
import dev.cronls.schedule.ClockChangeRule;
import dev.cronls.schedule.Recurrence;
import dev.cronls.schedule.Timetable;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Where two schedulers treat one schedule differently on the nights that the clock changes. */
final class ClockChangeDifferences {
  /** Long enough for a change of the clock to fall on each date that it can. */
  private static final int YEARS_AHEAD = 12;

  /** Between them, these skip and repeat the hours that nearly every zone does. */
  private static final List<String> TYPICAL_ZONES = List.of("Europe/Berlin", "America/New_York");

  private final Dialect source;
  private final ClockChangeRule sourceRule;
  private final Dialect target;
  private final Instant now;
  private final ClockStyle clock;

  /** One sentence at most for a skipped time (false) and one for a repeated time (true). */
  private final Map<Boolean, String> sentences = new TreeMap<>();

  ClockChangeDifferences(
      Dialect source, ClockChangeRule sourceRule, Dialect target, Instant now, ClockStyle clock) {
    this.source = source;
    this.sourceRule = sourceRule;
    this.target = target;
    this.now = now;
    this.clock = clock;
  }

  List<String> sentences() {
    return List.copyOf(sentences.values());
  }

  void compare(Recurrence recurrence, ClockChangeRule targetRule, ZoneId zone) {
    compare(recurrence, targetRule, zone, true);
  }

  /** For a schedule whose zone nobody knows. */
  void compareAnywhere(Recurrence recurrence, ClockChangeRule targetRule) {
    for (String zone : TYPICAL_ZONES) {
      compare(recurrence, targetRule, ZoneId.of(zone), false);
    }
  }

  private void compare(Recurrence recurrence, ClockChangeRule rule, ZoneId zone, boolean dated) {
    for (int year = 0;
        year < YEARS_AHEAD && sentences.size() < 2 && !rule.equals(sourceRule);
        year++) {
      Instant from = now.plus(Duration.ofDays(366L * year));
      List<ClockChange> before = Timetable.of(recurrence, zone, sourceRule).clockChangesAfter(from);
      List<ClockChange> after = Timetable.of(recurrence, zone, rule).clockChangesAfter(from);
      for (int i = 0; i < before.size(); i++) {
        ClockChange old = before.get(i);
        ClockChange fresh = after.get(i);
        if (old.outcome() != fresh.outcome() || !old.runs().equals(fresh.runs())) {
          sentences.putIfAbsent(isRepeat(old), sentence(old, fresh, zone, dated));
        }
      }
    }
  }

  private String sentence(ClockChange old, ClockChange fresh, ZoneId zone, boolean dated) {
    String verb = isRepeat(old) ? "repeats " : "skips ";
    String time = Words.time(old.time().toLocalTime(), clock);
    String times = old.count() == 1 ? time : Words.count(old.count(), "run") + " from " + time;
    String when =
        dated
            ? "On " + Words.date(old.time().toLocalDate()) + " the clock " + verb + times
            : "In a zone where the clock " + verb + times;
    return "%s: %s %s, but %s %s."
        .formatted(when, source.name(), effect(old, zone), target.name(), effect(fresh, zone));
  }

  private String effect(ClockChange change, ZoneId zone) {
    String it = change.count() == 1 ? "it" : "them";
    return switch (change.outcome()) {
      case SKIPPED, LOST -> "does not run " + it;
      case CAUGHT_UP ->
          "catches up "
              + (change.count() == 1 ? "" : Words.times(change.runs().size()) + " ")
              + ("at " + Words.time(change.runs().get(0).atZone(zone).toLocalTime(), clock));
      case RUNS_TWICE -> "runs " + it + " twice";
      case RUNS_ONCE ->
          "runs "
              + it
              + (change.runsOnFirstPass(zone) ? " the first time only" : " the second time only");
      case UNKNOWN_IN_GAP, UNKNOWN_IN_OVERLAP -> "cannot be relied on to run " + it + " once";
    };
  }

  private static boolean isRepeat(ClockChange change) {
    Outcome outcome = change.outcome();
    return outcome == Outcome.RUNS_TWICE
        || outcome == Outcome.RUNS_ONCE
        || outcome == Outcome.UNKNOWN_IN_OVERLAP;
  }
}
