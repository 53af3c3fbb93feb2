package dev.cronls.dialect;

import java.util.List;
import java.util.Locale;

/** A field of a schedule, with the values that it has in a {@code Schedule}. */
public enum FieldKind {
  SECOND("second", 0, 59),
  MINUTE("minute", 0, 59),
  HOUR("hour", 0, 23),
  DAY_OF_MONTH("day of month", 1, 31),
  MONTH(
      "month",
      1,
      12,
      "January",
      "February",
      "March",
      "April",
      "May",
      "June",
      "July",
      "August",
      "September",
      "October",
      "November",
      "December"),
  /** Sunday is 0 here; {@link FieldSpec} has a dialect's own numbers. */
  DAY_OF_WEEK(
      "day of week",
      0,
      6,
      "Sunday",
      "Monday",
      "Tuesday",
      "Wednesday",
      "Thursday",
      "Friday",
      "Saturday"),
  YEAR("year", 1970, 2199);

  private final String label;
  private final int min;
  private final int max;

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<String> names;

  @SuppressWarnings("ImmutableEnumChecker") // It is never written again, nor handed out.
  private final long[] initials;

  FieldKind(String label, int min, int max, String... names) {
    this.label = label;
    this.min = min;
    this.max = max;
    this.names = List.of(names);
    initials = new long[names.length];
    for (int i = 0; i < names.length; i++) {
      initials[i] = initialsAt(names[i], 0);
    }
  }

  /** Three letters in any case, as one number. */
  private static long initialsAt(String text, int at) {
    return (text.charAt(at) | 0x20L) << 32
        | (text.charAt(at + 1) | 0x20L) << 16
        | text.charAt(at + 2)
        | 0x20L;
  }

  /** The index in {@link #names} of the one that begins with the three letters here, or -1. */
  public int indexOfName(String text, int at) {
    long wanted = initialsAt(text, at);
    for (int i = 0; i < initials.length; i++) {
      if (initials[i] == wanted) {
        return i;
      }
    }
    return -1;
  }

  /** The field's name in prose, in lower case. */
  public String label() {
    return label;
  }

  public int min() {
    return min;
  }

  public int max() {
    return max;
  }

  public boolean isDay() {
    return this == DAY_OF_MONTH || this == DAY_OF_WEEK;
  }

  /** The full names of the values from {@link #min} on; empty where values have no names. */
  public List<String> names() {
    return names;
  }

  /** A value's name in full: {@code Monday}. */
  public String fullName(int value) {
    return names.get(value - min);
  }

  /** A value's name as schedules spell it: {@code MON}. */
  public String shortName(int value) {
    return fullName(value).substring(0, 3).toUpperCase(Locale.ROOT);
  }
}
