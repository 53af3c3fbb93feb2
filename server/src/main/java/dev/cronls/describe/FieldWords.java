package dev.cronls.describe;

import dev.cronls.schedule.MonthDays;
import dev.cronls.schedule.ValueSet;
import dev.cronls.schedule.WeekDays;
import dev.cronls.schedule.Years;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The values that one field selects, in English. A field that selects nothing gives "none". */
public final class FieldWords {
  private static final String AND = " and ";
  private static final String OR = " or ";

  /** How one value is written. An enum, since the first lambda costs milliseconds at start-up. */
  private enum Label {
    NUMBER,
    MINUTE_MARK,
    HOUR_24,
    HOUR_12,
    ORDINAL,
    MONTH,
    WEEKDAY;

    String of(int value) {
      return switch (this) {
        case NUMBER -> Integer.toString(value);
        case MINUTE_MARK -> ":" + Words.twoDigits(value);
        case HOUR_24 -> Words.time(value, 0, ClockStyle.H24);
        case HOUR_12 -> Words.time(value, 0, ClockStyle.H12);
        case ORDINAL -> Words.ordinal(value);
        case MONTH -> Words.month(value);
        case WEEKDAY -> Words.weekday(value);
      };
    }
  }

  private FieldWords() {}

  /** "every second", "0, 20 and 40". */
  public static String seconds(ValueSet seconds) {
    return seconds.size() == 60 ? "every second" : numbers(seconds);
  }

  /** "every minute", ":00 and :30". */
  public static String minutes(ValueSet minutes) {
    return minutes.size() == 60 ? "every minute" : minuteMarks(minutes);
  }

  /** "every hour", "09:00 through 17:00": each hour by its start. */
  public static String hours(ValueSet hours, ClockStyle clock) {
    return hours.size() == 24 ? "every hour" : hourStarts(hours, clock);
  }

  /** "every day", "the 1st and 15th", "the last weekday". */
  public static String monthDays(MonthDays days) {
    return days.dates().covers(MonthDays.ALL.dates())
        ? "every day"
        : listed(monthDayItems(days, false), AND);
  }

  /** "every month", "November through February". */
  public static String months(ValueSet months) {
    if (months.size() == 11) {
      return "every month except " + Words.month(ValueSet.range(1, 12).minus(months).first());
    }
    return months.size() == 12 ? "every month" : cyclic(months, 12, Label.MONTH);
  }

  /** "every day", "Monday through Friday", "the last Friday". */
  public static String weekDays(WeekDays days) {
    if (days.every().size() == 7) {
      return "every day";
    }
    List<String> items = occurrenceItems(days);
    if (!days.every().isEmpty()) {
      items.add(0, cyclic(days.every(), 7, Label.WEEKDAY));
    }
    return listed(items, AND);
  }

  /** "every year", "2027 through 2030". */
  public static String years(Years years) {
    if (years.isAny()) {
      return "every year";
    }
    int[] values = years.representatives();
    Run run = longStep(values);
    return run == null
        ? listed(items(Run.stretches(values), Label.NUMBER), AND)
        : everyNth(run, "year") + " from " + run.first() + " through " + run.last();
  }

  /** "1, 5 through 9 and 30". */
  public static String numbers(ValueSet values) {
    return listed(items(values, Label.NUMBER), AND);
  }

  static String minuteMarks(ValueSet minutes) {
    return listed(items(minutes, Label.MINUTE_MARK), AND);
  }

  static String hourStarts(ValueSet hours, ClockStyle clock) {
    return listed(items(hours, clock == ClockStyle.H24 ? Label.HOUR_24 : Label.HOUR_12), AND);
  }

  /** "Saturdays and Sundays". */
  static String pluralWeekdays(ValueSet weekdays) {
    List<Run> runs = Run.stretches(weekdays.toArray(), 7);
    int start = runs.size() == 1 ? runs.get(0).first() : 0;
    List<String> names = new ArrayList<>();
    for (int day = start; day < start + 7; day++) {
      if (weekdays.has(day % 7)) {
        names.add(Words.weekday(day) + "s");
      }
    }
    return Words.list(names);
  }

  /** What a day may "fall on": "an odd date", "the 1st or 15th". */
  static String anyOf(MonthDays days) {
    return listed(monthDayItems(days, true), OR);
  }

  /** "the first and third Monday", "the last Friday". */
  static List<String> occurrenceItems(WeekDays days) {
    List<String> items = new ArrayList<>();
    for (int weekday = 0; weekday < 7; weekday++) {
      List<String> places = new ArrayList<>();
      for (int n = 1; n <= 9; n++) {
        if (days.nth().has(WeekDays.occurrence(n, weekday))) {
          places.add(Words.place(n));
        }
      }
      for (int n = 9; n >= 1; n--) {
        if (days.nthFromEnd().has(WeekDays.occurrence(n, weekday))) {
          places.add(Words.placeFromEnd(n));
        }
      }
      if (!places.isEmpty()) {
        items.add("the " + Words.list(places) + " " + Words.weekday(weekday));
      }
    }
    return items;
  }

  static List<String> monthDayItems(MonthDays days, boolean anyOne) {
    List<String> items = dateItems(days.dates(), anyOne);
    for (Run run : Run.stretches(days.beforeEnd().toArray())) {
      if (run.first() == 0 && run.size() > 1) {
        items.add((anyOne ? "one of " : "") + "the last " + run.size() + " days");
      } else {
        for (int before = run.first(); before <= run.last(); before++) {
          items.add(dayFromEnd(before));
        }
      }
    }
    for (int date : days.nearestWorkday().toArray()) {
      items.add(date == 1 ? "the first weekday" : "the weekday nearest the " + Words.ordinal(date));
    }
    for (int before : days.nearestWorkdayBeforeEnd().toArray()) {
      items.add(before == 0 ? "the last weekday" : "the weekday nearest " + dayFromEnd(before));
    }
    return items;
  }

  private static List<String> dateItems(ValueSet dates, boolean anyOne) {
    Run run = longStep(dates.toArray());
    List<String> items = new ArrayList<>();
    if (run != null && run.step() == 2 && run.first() <= 2 && run.last() >= 30) {
      String parity = run.first() == 1 ? "odd" : "even";
      items.add(anyOne ? "an " + parity + " date" : "the " + parity + " dates");
    } else if (run != null) {
      items.add(
          everyNth(run, "day")
              + (" from the " + Words.ordinal(run.first()))
              + (" through the " + Words.ordinal(run.last())));
    } else if (!dates.isEmpty()) {
      items.addAll(items(dates, Label.ORDINAL));
      items.set(0, "the " + items.get(0));
    }
    return items;
  }

  private static String dayFromEnd(int before) {
    return "the " + Words.placeFromEnd(before + 1) + " day";
  }

  private static String everyNth(Run run, String unit) {
    return "every " + Words.place(run.step()) + " " + unit;
  }

  /** The step of values that are too many to list and are not neighbours. */
  private static @Nullable Run longStep(int[] values) {
    Run run = Run.of(values);
    return run != null && run.step() > 1 && run.size() > TimeShape.LONGEST_LIST + 1 ? run : null;
  }

  private static String cyclic(ValueSet values, int cycle, Label label) {
    List<Run> round = Run.stretches(values.toArray(), cycle);
    List<Run> runs = round.size() == 1 ? round : Run.stretches(values.toArray());
    return listed(items(runs, label), AND);
  }

  private static List<String> items(ValueSet values, Label label) {
    return items(Run.stretches(values.toArray()), label);
  }

  private static List<String> items(List<Run> runs, Label label) {
    List<String> items = new ArrayList<>();
    for (Run run : runs) {
      if (run.size() > 2) {
        items.add(label.of(run.first()) + " through " + label.of(run.last()));
      } else {
        items.add(label.of(run.first()));
        if (run.size() == 2) {
          items.add(label.of(run.last()));
        }
      }
    }
    return items;
  }

  private static String listed(List<String> items, String beforeLast) {
    return items.isEmpty() ? "none" : Words.joined(items, beforeLast);
  }
}
