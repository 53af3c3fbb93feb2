package dev.cronls.schedule;

/**
 * Days chosen by their place in the month. A day that a month lacks is not chosen in it.
 *
 * @param dates from 1 to 31
 * @param beforeEnd days before the last: 0 is {@code L}, 3 is {@code L-3}
 * @param nearestWorkday dates moved to the nearest Monday to Friday of the same month: {@code 15W}
 * @param nearestWorkdayBeforeEnd the same for days before the last: 0 is {@code LW}
 */
public record MonthDays(
    ValueSet dates, ValueSet beforeEnd, ValueSet nearestWorkday, ValueSet nearestWorkdayBeforeEnd) {
  public static final int SHORTEST_MONTH = 28;

  public static final MonthDays ALL = of(ValueSet.range(1, 31));

  public static MonthDays of(ValueSet dates) {
    return new MonthDays(dates, ValueSet.EMPTY, ValueSet.EMPTY, ValueSet.EMPTY);
  }

  /** Whether it names dates and nothing else. */
  public boolean isPlain() {
    return beforeEnd.isEmpty() && nearestWorkday.isEmpty() && nearestWorkdayBeforeEnd.isEmpty();
  }

  long in(int length, int firstWeekday) {
    long days = dates.bits() | countedBack(beforeEnd, length);
    long targets = nearestWorkday.bits() | countedBack(nearestWorkdayBeforeEnd, length);
    for (long rest = targets & Days.wholeMonth(length); rest != 0; rest &= rest - 1) {
      days |= 1L << workdayNearest(Long.numberOfTrailingZeros(rest), length, firstWeekday);
    }
    return days;
  }

  private static long countedBack(ValueSet distances, int length) {
    return distances.isEmpty() ? 0 : Long.reverse(distances.bits()) >>> (63 - length);
  }

  private static int workdayNearest(int date, int length, int firstWeekday) {
    return switch ((firstWeekday + date - 1) % 7) {
      case WeekDays.SATURDAY -> date == 1 ? 3 : date - 1;
      case WeekDays.SUNDAY -> date == length ? date - 2 : date + 1;
      default -> date;
    };
  }
}
