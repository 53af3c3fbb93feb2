package dev.cronls.schedule;

/**
 * Days chosen by weekday. Here Sunday is 0 and Saturday 6, however a dialect numbers them.
 *
 * @param every weekdays chosen in every week
 * @param nth {@link #occurrence}s counted from the month's start: {@code FRI#2}
 * @param nthFromEnd {@link #occurrence}s counted from the month's end: the 1st is {@code FRIL}
 */
public record WeekDays(ValueSet every, ValueSet nth, ValueSet nthFromEnd) {
  public static final int SUNDAY = 0;
  public static final int SATURDAY = 6;
  public static final WeekDays ALL = of(ValueSet.range(SUNDAY, SATURDAY));

  private static final long EACH_WEEK = 1L | 1L << 7 | 1L << 14 | 1L << 21 | 1L << 28 | 1L << 35;

  public static WeekDays of(ValueSet every) {
    return new WeekDays(every, ValueSet.EMPTY, ValueSet.EMPTY);
  }

  /** The value that stands for the {@code n}th such weekday, for {@code n} from 1 to 9. */
  public static int occurrence(int n, int weekday) {
    return (n - 1) * 7 + weekday;
  }

  public static int ordinalOf(int occurrence) {
    return occurrence / 7 + 1;
  }

  public static int weekdayOf(int occurrence) {
    return occurrence % 7;
  }

  /** Whether it names weekdays and nothing else. */
  public boolean isPlain() {
    return nth.isEmpty() && nthFromEnd.isEmpty();
  }

  long in(int length, int firstWeekday) {
    long days = (every.bits() * EACH_WEEK) >>> firstWeekday << 1;
    for (long rest = nth.bits(); rest != 0; rest &= rest - 1) {
      int chosen = Long.numberOfTrailingZeros(rest);
      int first = 1 + Math.floorMod(weekdayOf(chosen) - firstWeekday, 7);
      days |= 1L << (first + 7 * (ordinalOf(chosen) - 1));
    }
    for (long rest = nthFromEnd.bits(); rest != 0; rest &= rest - 1) {
      int chosen = Long.numberOfTrailingZeros(rest);
      int last = length - Math.floorMod(firstWeekday + length - 1 - weekdayOf(chosen), 7);
      days |= 1L << Math.max(0, last - 7 * (ordinalOf(chosen) - 1));
    }
    return days;
  }
}
