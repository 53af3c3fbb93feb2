package dev.cronls.schedule;

import static java.time.temporal.TemporalAdjusters.dayOfWeekInMonth;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;

/** The days of a recurrence by plain calendar arithmetic, to judge the bit sets from outside. */
public final class DayScan {
  /** Holds a leap year, and each month starting on nearly every weekday. */
  public static final List<LocalDate> DAYS =
      LocalDate.of(2027, 1, 1).datesUntil(LocalDate.of(2034, 1, 1)).toList();

  private DayScan() {}

  public static boolean runsOn(Recurrence recurrence, LocalDate day) {
    if (!recurrence.years().has(day.getYear()) || !recurrence.months().has(day.getMonthValue())) {
      return false;
    }
    boolean byDate = matches(recurrence.days().ofMonth(), day);
    boolean byWeekday = matches(recurrence.days().ofWeek(), day);
    return recurrence.days().match() == Days.Match.BOTH ? byDate && byWeekday : byDate || byWeekday;
  }

  /** The times of a day that has runs, in seconds after midnight. */
  public static IntStream secondsOfDay(Recurrence recurrence) {
    return IntStream.range(0, 24 * 60)
        .filter(m -> recurrence.hours().has(m / 60) && recurrence.minutes().has(m % 60))
        .flatMap(
            m -> IntStream.range(0, 60).filter(recurrence.seconds()::has).map(s -> m * 60 + s));
  }

  private static boolean matches(MonthDays days, LocalDate day) {
    int length = day.lengthOfMonth();
    return days.dates().has(day.getDayOfMonth())
        || days.beforeEnd().has(length - day.getDayOfMonth())
        || (!days.isPlain()
            && IntStream.rangeClosed(1, length)
                .filter(
                    d ->
                        days.nearestWorkday().has(d)
                            || days.nearestWorkdayBeforeEnd().has(length - d))
                .anyMatch(d -> workdayNearest(day.withDayOfMonth(d)).equals(day)));
  }

  private static LocalDate workdayNearest(LocalDate day) {
    return IntStream.of(0, -1, 1, -2, 2)
        .mapToObj(day::plusDays)
        .filter(
            d ->
                d.getMonth() == day.getMonth() && d.getDayOfWeek().compareTo(DayOfWeek.FRIDAY) <= 0)
        .findFirst()
        .orElseThrow();
  }

  private static boolean matches(WeekDays days, LocalDate day) {
    int weekday = day.getDayOfWeek().getValue() % 7;
    boolean chosen = days.every().has(weekday);
    for (int n = 1; n <= 5; n++) {
      int occurrence = WeekDays.occurrence(n, weekday);
      chosen |=
          days.nth().has(occurrence)
              && day.with(dayOfWeekInMonth(n, day.getDayOfWeek())).equals(day);
      chosen |=
          days.nthFromEnd().has(occurrence)
              && day.with(dayOfWeekInMonth(-n, day.getDayOfWeek())).equals(day);
    }
    return chosen;
  }
}
