package dev.cronls.describe;

import dev.cronls.schedule.Days;
import dev.cronls.schedule.MonthDays;
import dev.cronls.schedule.Recurrence;
import dev.cronls.schedule.ValueSet;
import dev.cronls.schedule.WeekDays;
import dev.cronls.schedule.Years;
import java.util.Arrays;
import java.util.Random;

/** Seeded recurrences, weighted towards the shapes that people write. */
public final class RandomRecurrences {
  private static final int FIELDS = 8;

  private final Random random;

  public RandomRecurrences(long seed) {
    random = new Random(seed);
  }

  public Recurrence next() {
    Recurrence next = Recurrence.of(values(0, 59), values(0, 23), Days.ALL, Recurrence.ALL_MONTHS);
    int[] percentRestricted = {15, 0, 0, 45, 40, 25, 8, 30};
    for (int field = 0; field < FIELDS; field++) {
      next = random.nextInt(100) < percentRestricted[field] ? redraw(next, field) : next;
    }
    return next;
  }

  /** The same but for one value, or one field. */
  public Recurrence near(Recurrence r) {
    MonthDays ofMonth = r.days().ofMonth();
    WeekDays ofWeek = r.days().ofWeek();
    return switch (random.nextInt(9)) {
      case 0 -> r.withTimes(toggle(r.seconds(), 0, 59), r.minutes(), r.hours());
      case 1 -> r.withTimes(r.seconds(), toggle(r.minutes(), 0, 59), r.hours());
      case 2 -> r.withTimes(r.seconds(), r.minutes(), toggle(r.hours(), 0, 23));
      case 3 -> r.withMonths(toggle(r.months(), 1, 12));
      case 4 -> with(r, MonthDays.of(toggle(ofMonth.dates(), 1, 31)), ofWeek);
      case 5 -> with(r, ofMonth, WeekDays.of(toggle(ofWeek.every(), 0, 6)));
      default -> redraw(r, random.nextInt(FIELDS));
    };
  }

  private Recurrence redraw(Recurrence r, int field) {
    Days days = r.days();
    return switch (field) {
      case 0 -> r.withTimes(values(0, 59), r.minutes(), r.hours());
      case 1 -> r.withTimes(r.seconds(), values(0, 59), r.hours());
      case 2 -> r.withTimes(r.seconds(), r.minutes(), values(0, 23));
      case 3 -> with(r, monthDays(), days.ofWeek());
      case 4 -> with(r, days.ofMonth(), weekDays());
      case 5 -> r.withMonths(values(1, 12));
      case 6 ->
          r.withYears(
              Years.of(Arrays.stream(values(27, 50).toArray()).map(y -> 2000 + y).toArray()));
      default -> r.withDays(new Days(days.ofMonth(), days.ofWeek(), Days.Match.EITHER));
    };
  }

  private static Recurrence with(Recurrence r, MonthDays ofMonth, WeekDays ofWeek) {
    return r.withDays(new Days(ofMonth, ofWeek, r.days().match()));
  }

  private MonthDays monthDays() {
    ValueSet none = ValueSet.EMPTY;
    ValueSet back = ValueSet.of(random.nextBoolean() ? 0 : random.nextInt(8));
    return switch (random.nextInt(12)) {
      case 0, 1 -> new MonthDays(none, back, none, none);
      case 2 -> new MonthDays(values(1, 31), back, none, none);
      case 3 -> new MonthDays(none, none, ValueSet.of(1 + random.nextInt(27)), none);
      case 4 -> new MonthDays(none, none, none, back);
      case 5 -> MonthDays.of(ValueSet.range(1, 7));
      case 6 ->
          new MonthDays(
              oneOrNone(1, 31), oneOrNone(0, 30), oneOrNone(1, 31).with(15), oneOrNone(0, 1));
      default -> MonthDays.of(values(1, 31));
    };
  }

  private WeekDays weekDays() {
    ValueSet none = ValueSet.EMPTY;
    int weekday = random.nextInt(7);
    ValueSet nth = ValueSet.of(WeekDays.occurrence(1 + random.nextInt(5), weekday));
    return switch (random.nextInt(10)) {
      case 0 -> new WeekDays(none, nth, none);
      case 1 -> new WeekDays(none, none, ValueSet.of(weekday));
      case 2 -> new WeekDays(values(0, 6), nth, none);
      case 3 -> new WeekDays(none, nth.union(oneOrNone(0, 34)), oneOrNone(0, 13));
      default -> WeekDays.of(values(0, 6));
    };
  }

  private ValueSet oneOrNone(int min, int max) {
    return random.nextBoolean() ? ValueSet.EMPTY : ValueSet.of(random.nextInt(min, max + 1));
  }

  private ValueSet values(int min, int max) {
    int span = max - min + 1;
    int a = min + random.nextInt(span);
    int b = min + random.nextInt(span);
    int step = 2 + random.nextInt(Math.min(14, span / 2));
    return switch (random.nextInt(11)) {
      case 0, 1 -> ValueSet.range(min, max);
      case 2 -> ValueSet.of(min);
      case 3, 4 -> ValueSet.of(a);
      case 5 -> ValueSet.of(a, b);
      case 6 -> ValueSet.range(Math.min(a, b), Math.max(a, b));
      case 7 -> stepped(min, max, step);
      case 8 -> stepped(Math.min(a, b), random.nextBoolean() ? max : Math.max(a, b), step);
      case 9 -> ValueSet.range(a, max).union(ValueSet.range(min, Math.min(a, b)));
      default -> values(min, max).union(values(min, max));
    };
  }

  /** Never empties the set. */
  private ValueSet toggle(ValueSet values, int min, int max) {
    int[] choices = {values.first(), values.last(), values.last() + 1, min + random.nextInt(max)};
    int value = Math.max(min, Math.min(max, choices[random.nextInt(choices.length)]));
    return values.has(value) && values.size() > 1
        ? values.minus(ValueSet.of(value))
        : values.with(value);
  }

  private static ValueSet stepped(int first, int last, int step) {
    ValueSet values = ValueSet.EMPTY;
    for (int value = first; value <= last; value += step) {
      values = values.with(value);
    }
    return values;
  }
}
