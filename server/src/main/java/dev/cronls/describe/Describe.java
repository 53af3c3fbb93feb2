package dev.cronls.describe;

import dev.cronls.schedule.DayTable;
import dev.cronls.schedule.Days;
import dev.cronls.schedule.Frequency;
import dev.cronls.schedule.Interval;
import dev.cronls.schedule.Recurrence;
import dev.cronls.schedule.Schedule;
import dev.cronls.schedule.ValueSet;
import dev.cronls.schedule.Years;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** A schedule's times in English. How the schedule was written plays no part. */
public final class Describe {
  private Describe() {}

  /** "At 09:00, Monday through Friday": a capital first, and no full stop. */
  public static String schedule(Schedule schedule, ClockStyle clock) {
    if (schedule instanceof Interval interval) {
      return Words.capitalized(every(interval.period())) + ", counted from when it is set up";
    }
    if (!(schedule instanceof Recurrence recurrence)) {
      return "Once, when the cron daemon starts";
    }
    if (recurrence.isEmpty()) {
      return "Never: " + whyNever(recurrence);
    }
    Dates dates = Dates.of(recurrence);
    TimeWords times = new TimeWords(recurrence, dates.isDaily() && dates.isAllYear(), clock);
    String when = times.phrase();
    String on = new DateWords(dates).phrase(times.isList());
    boolean closesClause = !times.isList() && when.contains(", ") && on.startsWith(" ");
    String phrase = when + (closesClause ? "," : "") + on;
    return dates.few().size() == 1 && recurrence.runsPerDay() == 1
        ? "Once, " + phrase
        : Words.capitalized(phrase);
  }

  /** Only the dates, to follow "runs": "every day", "on the 1st of every month". */
  public static String days(Recurrence recurrence) {
    Recurrence atMidnight = recurrence.withTimes(ValueSet.of(0), ValueSet.of(0), ValueSet.of(0));
    if (atMidnight.isEmpty()) {
      return "on no day";
    }
    String phrase = new DateWords(Dates.of(atMidnight)).phrase(true);
    return phrase.substring(phrase.indexOf(' ') + 1);
  }

  /** To follow "runs": "4 times a day", "1 to 3 times a year". Clock changes are left aside. */
  public static String frequency(Schedule schedule) {
    if (schedule instanceof Interval interval) {
      long period = interval.period().toSeconds();
      long day = Duration.ofDays(1).toSeconds();
      return period > 0 && day % period == 0
          ? Words.times(day / period) + " a day"
          : "once " + every(interval.period());
    }
    if (!(schedule instanceof Recurrence recurrence)) {
      return "once each time the daemon starts";
    }
    return recurrence.isEmpty() ? "never" : frequencyOf(recurrence);
  }

  /** "61 to 64 times a year", for comparing two schedules in one unit. */
  public static String perYear(Recurrence recurrence) {
    Frequency runs = Frequency.of(recurrence);
    if (runs.fewestPerYear() == runs.mostPerYear()) {
      return Words.times(runs.mostPerYear()) + " a year";
    }
    return runs.fewestPerYear() == 0
        ? "at most " + Words.times(runs.mostPerYear()) + " a year"
        : Words.number(runs.fewestPerYear())
            + " to "
            + Words.count(runs.mostPerYear(), "time")
            + " a year";
  }

  /** For a recurrence that {@link Recurrence#isEmpty is empty}: "February has no 31st". */
  public static String whyNever(Recurrence recurrence) {
    if (recurrence.runsPerDay() == 0) {
      String unit = recurrence.minutes().isEmpty() ? "minute" : "second";
      return "no " + (recurrence.hours().isEmpty() ? "hour" : unit) + " is selected";
    }
    if (recurrence.months().isEmpty()) {
      return "no month is selected";
    }
    Recurrence anyYear = recurrence.withYears(Years.ANY);
    if (anyYear.isEmpty()) {
      return whyNoDay(recurrence.days(), recurrence.months());
    }
    return recurrence.years().next(0) == Years.NONE
        ? "no year is selected"
        : "no day in " + FieldWords.years(recurrence.years()) + " matches the other fields";
  }

  private static String whyNoDay(Days days, ValueSet months) {
    List<String> monthDays = FieldWords.monthDayItems(days.ofMonth(), true);
    Days byDate = Days.of(days.ofMonth());
    Days byWeekday = Days.of(days.ofWeek());
    if (!monthDays.isEmpty() && DayTable.monthsWith(byDate, months).isEmpty()) {
      return lacking(months, monthDays);
    }
    if (DayTable.monthsWith(byWeekday, months).isEmpty()) {
      List<String> occurrences = FieldWords.occurrenceItems(days.ofWeek());
      return occurrences.isEmpty() ? "no weekday is selected" : lacking(months, occurrences);
    }
    return monthDays.isEmpty()
        ? "no day of the month is selected"
        : FieldWords.weekDays(days.ofWeek())
            + " never falls on "
            + Words.orList(monthDays)
            + (months.size() == 12 ? "" : " in " + FieldWords.months(months));
  }

  private static String lacking(ValueSet months, List<String> places) {
    List<String> bare = new ArrayList<>();
    for (String place : places) {
      bare.add(place.startsWith("the ") ? place.substring("the ".length()) : place);
    }
    String subject =
        months.size() == 12
            ? "no month has a "
            : FieldWords.months(months) + (months.size() == 1 ? " has no " : " have no ");
    return subject + Words.orList(bare);
  }

  private static String frequencyOf(Recurrence recurrence) {
    long days = 0;
    ValueSet daysInAMonth = ValueSet.EMPTY;
    for (int year : recurrence.years().representatives()) {
      for (int month = 1; month <= 12; month++) {
        int count = recurrence.datesIn(year, month).size();
        days += count;
        daysInAMonth = daysInAMonth.with(count);
      }
    }
    long perDay = recurrence.runsPerDay();
    if (!recurrence.years().isAny()) {
      return Words.times(days * perDay) + (days * perDay == 1 ? "" : " in all");
    }
    Dates dates = Dates.of(recurrence);
    if (dates.byWeekday() && dates.isAllYear()) {
      return dates.isDaily()
          ? Words.times(perDay) + " a day"
          : Words.times(perDay * dates.days().ofWeek().every().size()) + " a week";
    }
    return daysInAMonth.size() == 1
        ? Words.times(perDay * daysInAMonth.first()) + " a month"
        : perYear(recurrence);
  }

  private static String every(Duration period) {
    String length = Words.duration(period);
    boolean oneUnit = length.startsWith("1 ") && length.indexOf(' ', 2) < 0;
    return "every " + (oneUnit ? length.substring(2) : length);
  }
}
