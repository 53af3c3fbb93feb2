package dev.cronls.describe;

import dev.cronls.schedule.Days;
import dev.cronls.schedule.MonthDays;
import dev.cronls.schedule.ValueSet;
import dev.cronls.schedule.WeekDays;
import java.time.LocalDate;
import java.time.Month;
import java.util.ArrayList;
import java.util.List;

/** {@link Dates} in English. A phrase starts with the space or comma that joins it to the times. */
final class DateWords {
  private final Dates dates;
  private final MonthDays ofMonth;
  private final WeekDays ofWeek;

  DateWords(Dates dates) {
    this.dates = dates;
    this.ofMonth = dates.days().ofMonth();
    this.ofWeek = dates.days().ofWeek();
  }

  /**
   * @param afterList whether the times were only named, so that "every day" cannot go unsaid
   */
  String phrase(boolean afterList) {
    if (!dates.few().isEmpty()) {
      List<String> each = new ArrayList<>();
      for (LocalDate date : dates.few()) {
        each.add(Words.date(date));
      }
      return " on " + Words.list(each);
    }
    String years = dates.years().isAny() ? "" : ", in " + FieldWords.years(dates.years());
    return days(afterList) + years;
  }

  private String days(boolean afterList) {
    if (dates.isDaily()) {
      return (afterList ? " every day" : "") + inMonths(" in ");
    }
    if (dates.byWeekday()) {
      return isWeekdayRange()
          ? ", " + plainWeekdays() + inMonths(", in ")
          : " on " + FieldWords.pluralWeekdays(ofWeek.every()) + inMonths(" in ");
    }
    if (dates.days().match() == Days.Match.BOTH) {
      boolean fromEnd = !ofMonth.beforeEnd().isEmpty() || ofMonth.nearestWorkdayBeforeEnd().has(0);
      String ofWhich =
          fromEnd && dates.isAllYear() ? " of the month" : inMonths(fromEnd ? " of " : ", in ");
      return " on " + narrowedWeekdays() + FieldWords.anyOf(ofMonth) + ofWhich;
    }
    if (ofWeek.every().isEmpty()) {
      return " on " + placesInMonths();
    }
    return (afterList
            ? " every " + plainWeekdays()
            : isWeekdayRange()
                ? ", " + plainWeekdays()
                : " on " + FieldWords.pluralWeekdays(ofWeek.every()))
        + (dates.isAllYear()
            ? ", and also on " + placesInMonths()
            : " and on " + places() + inMonths(", but only in "));
  }

  private String narrowedWeekdays() {
    if (!ofWeek.isPlain()) {
      return FieldWords.weekDays(ofWeek) + ", when that falls on ";
    }
    boolean workdays = ofWeek.every().equals(ValueSet.range(1, 5));
    return (workdays ? "weekdays" : FieldWords.pluralWeekdays(ofWeek.every())) + " that fall on ";
  }

  private String placesInMonths() {
    if (dates.isAllYear()) {
      return places() + (someMonthHasNone() ? ", in the months that have one" : " of every month");
    }
    String months = FieldWords.months(dates.months());
    if (dates.months().size() > 1 || !ofWeek.isPlain() || !ofMonth.isPlain()) {
      return places() + " of " + months;
    }
    if (ofMonth.dates().size() > 1) {
      return places() + " of " + months;
    }
    int date = ofMonth.dates().first();
    boolean leapDay = date > Month.of(dates.months().first()).minLength();
    return date + " " + months + (leapDay && dates.years().isAny() ? ", in leap years" : "");
  }

  private String places() {
    List<String> items = FieldWords.monthDayItems(ofMonth, false);
    items.addAll(FieldWords.occurrenceItems(ofWeek));
    return Words.list(items);
  }

  /** A month of 28 days has the fewest of every kind of place. */
  private boolean someMonthHasNone() {
    WeekDays occurrences = new WeekDays(ValueSet.EMPTY, ofWeek.nth(), ofWeek.nthFromEnd());
    return new Days(ofMonth, occurrences, Days.Match.EITHER).in(28, WeekDays.SUNDAY).isEmpty();
  }

  private boolean isWeekdayRange() {
    return ofWeek.every().size() > 2 && Run.stretches(ofWeek.every().toArray(), 7).size() == 1;
  }

  private String plainWeekdays() {
    return FieldWords.weekDays(WeekDays.of(ofWeek.every()));
  }

  private String inMonths(String lead) {
    return dates.isAllYear() ? "" : lead + FieldWords.months(dates.months());
  }
}
