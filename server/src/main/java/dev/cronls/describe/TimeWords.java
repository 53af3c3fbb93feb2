package dev.cronls.describe;

import static dev.cronls.describe.TimeShape.LONGEST_LIST;
import static dev.cronls.describe.TimeShape.SHORT_LIST;

import dev.cronls.schedule.Days;
import dev.cronls.schedule.Recurrence;
import dev.cronls.schedule.ValueSet;
import java.util.ArrayList;
import java.util.List;

/** A recurrence's times of day in English. */
final class TimeWords {
  private final ValueSet seconds;
  private final ValueSet minutes;
  private final ValueSet hours;
  private final boolean daily;
  private final ClockStyle clock;

  /**
   * @param daily whether every day runs, without which "from 22:00 to 05:00" would promise the
   *     morning after a chosen day
   */
  TimeWords(Recurrence recurrence, boolean daily, ClockStyle clock) {
    this.seconds = recurrence.seconds();
    this.minutes = recurrence.minutes();
    this.hours = recurrence.hours();
    this.daily = daily;
    this.clock = clock;
  }

  /** Whether the phrase only names times, and so needs "every day" to be complete. */
  boolean isList() {
    return seconds.size() == 1
        ? TimeShape.of(minutes, hours) == TimeShape.LISTED
        : seconds.size() * minutes.size() * hours.size() <= SHORT_LIST;
  }

  String phrase() {
    if (isList()) {
      return listed();
    }
    return seconds.size() == 1 ? onceAMinuteAtMost() : severalTimesAMinute();
  }

  private String onceAMinuteAtMost() {
    return switch (TimeShape.of(minutes, hours)) {
      case LISTED -> listed();
      case EVERY_N_MINUTES ->
          Words.every(step(minutes), "minute") + (minutes.has(0) ? "" : markSpan()) + atSecond();
      case EVERY_N_HOURS ->
          Words.every(step(hours), "hour")
              + (hours.size() <= LONGEST_LIST ? ", " + listed() : " " + wholeSpan());
      case MINUTES_IN_SPANS -> Words.every(step(minutes), "minute") + " " + spans();
      case HOURS_IN_SPANS -> "every hour " + spans();
      case STEPPED_HOURS -> Words.every(step(hours), "hour") + " " + wholeSpan();
      case HOURLY -> hourly() + atSecond();
      case MINUTES_OF_HOURS -> minutesOfHours() + atSecond();
    };
  }

  private String severalTimesAMinute() {
    Run run = Run.of(seconds.toArray());
    boolean even = run != null && run.fills(60) && (seconds.has(0) || run.size() > SHORT_LIST);
    String every = Words.every(step(seconds), "second");
    if (even && minutes.size() == 60 && TimeShape.hasFewSpans(hours)) {
      String offset = seconds.has(0) ? "" : secondSpan();
      return every + (hours.size() == 24 ? offset : " " + spans());
    }
    boolean oneStretch = hours.size() == 1 && Run.stretches(minutes.toArray()).size() == 1;
    if (oneStretch && (even || (run != null && minutes.size() == 1))) {
      return every + " " + wholeSpan();
    }
    String inMinute;
    if (even && seconds.has(0)) {
      inMinute = every + " for one minute";
    } else if (run != null && run.size() > SHORT_LIST) {
      inMinute = every + secondSpan();
    } else {
      inMinute = "at seconds " + FieldWords.numbers(seconds);
    }
    if (minutes.size() == 60 && hours.size() == 24) {
      return inMinute + " of every minute";
    }
    Recurrence starts = Recurrence.of(minutes, hours, Days.ALL, Recurrence.ALL_MONTHS);
    return inMinute + ", " + new TimeWords(starts, daily, clock).phrase();
  }

  private String hourly() {
    Run run = Run.of(minutes.toArray());
    if (run == null || run.size() <= SHORT_LIST) {
      return "every hour at " + FieldWords.minuteMarks(minutes);
    }
    return Words.every(run.step(), "minute")
        + markSpan()
        + (restarts(run) ? ", restarting each hour" : " of every hour");
  }

  private String minutesOfHours() {
    Run run = Run.of(minutes.toArray());
    if (run == null || run.size() < SHORT_LIST + (run.fills(60) ? 0 : 1)) {
      return "at " + FieldWords.minuteMarks(minutes) + " of " + chosenHours();
    }
    String every = Words.every(run.step(), "minute");
    return every
        + (run.fills(60) && minutes.has(0) ? " during " : markSpan() + " of ")
        + chosenHours();
  }

  private String chosenHours() {
    if (hours.size() == 12 && step(hours) == 2 && Run.of(hours.toArray()) != null) {
      return hours.has(0) ? "every even hour" : "every odd hour";
    }
    if (hours.size() > 2 && Run.stretches(hours.toArray(), 24).size() == 1) {
      return "every hour, " + spans();
    }
    return (hours.size() == 1 ? "the hour" : "the hours")
        + " starting at "
        + FieldWords.hourStarts(hours, clock);
  }

  /** Whether the step goes on until the hour ends, and the next hour breaks its rhythm. */
  private static boolean restarts(Run run) {
    return run.first() < run.step() && run.last() + run.step() >= 60;
  }

  private String listed() {
    List<String> times = new ArrayList<>();
    for (int hour : hours.toArray()) {
      for (int minute : minutes.toArray()) {
        for (int second : seconds.toArray()) {
          times.add(time(hour, minute, second));
        }
      }
    }
    return "at " + Words.list(times);
  }

  private String spans() {
    List<String> spans = new ArrayList<>();
    for (Run run : daily ? Run.stretches(hours.toArray(), 24) : Run.stretches(hours.toArray())) {
      spans.add(span(run.first(), run.last()));
    }
    return Words.list(spans);
  }

  private String wholeSpan() {
    return span(hours.first(), hours.last());
  }

  private String span(int firstHour, int lastHour) {
    String first = time(firstHour, minutes.first(), seconds.first());
    String last = time(lastHour, minutes.last(), seconds.last());
    return first.equals(last) ? "at " + first : "from " + first + " to " + last;
  }

  private String markSpan() {
    return " from :" + Words.twoDigits(minutes.first()) + " to :" + Words.twoDigits(minutes.last());
  }

  private String secondSpan() {
    return " from second " + seconds.first() + " to " + seconds.last();
  }

  private String atSecond() {
    return seconds.has(0) ? "" : ", " + Words.count(seconds.first(), "second") + " past the minute";
  }

  private String time(int hour, int minute, int second) {
    return Words.time(hour, minute, second, seconds.last() > 0, clock);
  }

  private static int step(ValueSet values) {
    return values.next(values.first() + 1) - values.first();
  }
}
