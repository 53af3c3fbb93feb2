package dev.cronls.syntax;

import dev.cronls.dialect.Construct;
import dev.cronls.dialect.FieldKind;
import dev.cronls.dialect.Quirk;
import dev.cronls.schedule.MonthDays;
import dev.cronls.schedule.ValueSet;
import dev.cronls.schedule.WeekDays;
import dev.cronls.syntax.Item.Form;
import dev.cronls.text.Span;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Resolves and gathers one field's days that are given by their place in the month. */
final class MarkedDays {
  private static final int LONGEST_COUNT_BACK = 30;
  private static final int LAST_ORDINAL = 5;

  private final FieldReader field;
  private final Draft draft;
  private ValueSet beforeEnd = ValueSet.EMPTY;
  private ValueSet nearestWorkday = ValueSet.EMPTY;
  private ValueSet workdayBeforeEnd = ValueSet.EMPTY;
  private ValueSet nth = ValueSet.EMPTY;
  private ValueSet nthFromEnd = ValueSet.EMPTY;

  MarkedDays(FieldReader field) {
    this.field = field;
    draft = field.draft;
  }

  /** Joins the marked days to the finished field's plain ones. */
  void addTo(Field finished) {
    if (field.kind == FieldKind.DAY_OF_MONTH) {
      draft.monthDays =
          new MonthDays(finished.values(), beforeEnd, nearestWorkday, workdayBeforeEnd);
    } else if (field.kind == FieldKind.DAY_OF_WEEK) {
      draft.weekDays = new WeekDays(finished.values(), nth, nthFromEnd);
      checkWeekdayList(finished.items());
    }
  }

  void resolve(Item item) {
    Construct construct = constructOf(item);
    if (construct == null) {
      Malformed.reportMisplaced(field, item);
    } else if (Support.require(field, item, construct, null)
        && isAllowedInList(item)
        && isInRightCase(item)
        && isShortEnough(item)) {
      if (field.kind == FieldKind.DAY_OF_MONTH) {
        resolveDate(item);
      } else {
        resolveWeekday(item);
      }
    }
  }

  /** Null where no scheduler has such an item in this field. */
  private @Nullable Construct constructOf(Item item) {
    if (field.kind == FieldKind.DAY_OF_MONTH) {
      return switch (item.form()) {
        case LAST -> Construct.LAST_DAY;
        case BEFORE_LAST -> Construct.DAYS_BEFORE_LAST;
        case FROM_END -> Construct.NEGATIVE_DAY;
        case NEAREST_WORKDAY -> Construct.NEAREST_WORKDAY;
        case LAST_WORKDAY -> Construct.LAST_WORKDAY;
        case WORKDAY_BEFORE_LAST -> Construct.WORKDAY_BEFORE_LAST;
        default -> null;
      };
    }
    if (field.kind != FieldKind.DAY_OF_WEEK) {
      return null;
    }
    return switch (item.form()) {
      case LAST -> Construct.LAST_MEANS_SATURDAY;
      case LAST_OF_WEEKDAY -> Construct.LAST_OF_WEEKDAY;
      case NTH_OF_WEEKDAY -> countOf(item) < 0 ? Construct.NTH_FROM_END : Construct.NTH_OF_WEEKDAY;
      case EVERY_NTH_WEEK -> Construct.EVERY_NTH_WEEK;
      default -> null;
    };
  }

  private boolean isAllowedInList(Item item) {
    if (field.isAlone(item) || item.form() == Form.EVERY_NTH_WEEK) {
      return true;
    }
    if (item.form() != Form.NTH_OF_WEEKDAY) {
      boolean date = field.kind == FieldKind.DAY_OF_MONTH;
      return Support.require(
          field,
          item,
          date ? Construct.MARKED_DATE_IN_LIST : Construct.LAST_OF_WEEKDAY_IN_LIST,
          null);
    }
    if (draft.has(Quirk.NTH_MOVES_IN_LIST) && nth.isEmpty()) {
      String message =
          draft.name()
              + " applies `#` to the earliest weekday in the list and drops the others. Give "
              + draft.quote(item.span())
              + " a schedule of its own.";
      draft.misread(item.span(), message, List.of());
      return true;
    }
    return Support.require(field, item, Construct.NTH_OF_WEEKDAY_IN_LIST, null);
  }

  private boolean isInRightCase(Item item) {
    boolean date = field.kind == FieldKind.DAY_OF_MONTH;
    if (!draft.has(
        date ? Quirk.REFUSES_LOWER_CASE_DATE_MARK : Quirk.REFUSES_LOWER_CASE_WEEKDAY_MARK)) {
      return true;
    }
    Span mark = new Span(item.first() == null ? item.start() : item.first().end(), item.end());
    String capitals = mark.in(draft.text).toUpperCase(Locale.ROOT);
    if (draft.text.startsWith(capitals, mark.start())) {
      return true;
    }
    String message =
        draft.quote(mark)
            + " is in lower case in "
            + field.where()
            + ", so "
            + draft.refusal()
            + "."
            + Repairs.advice(capitals);
    draft.invalidField(mark, message, Repairs.write(mark, capitals));
    return false;
  }

  private boolean isShortEnough(Item item) {
    int faults = draft.faults;
    if (draft.has(Quirk.REFUSES_PADDING_BESIDE_MARK)) {
      int digits = field.kind == FieldKind.DAY_OF_MONTH ? 2 : 1;
      checkPadding(item.first() == null ? item.last() : item.first(), digits);
    }
    if (item.form() == Form.NTH_OF_WEEKDAY && draft.has(Quirk.REFUSES_PADDED_ORDINAL)) {
      checkPadding(item.last(), 1);
    }
    return draft.faults == faults;
  }

  private void checkPadding(@Nullable Token token, int digits) {
    if (token != null && token.length() > digits && draft.text.charAt(token.start()) == '0') {
      Values.reportPadding(field, token);
    }
  }

  private void resolveDate(Item item) {
    Token date = item.first();
    if (item.form() == Form.FROM_END) {
      resolveFromEnd(item, Objects.requireNonNull(date));
    } else if (date != null) {
      if (Values.check(field, item, date)) {
        nearestWorkday = nearestWorkday.with(date.number());
      }
    } else {
      if (countOf(item) > LONGEST_COUNT_BACK && draft.has(Quirk.COUNTING_BACK_OVERSHOOTS)) {
        draft.misread(item.span(), draft.name() + MonthEnds.OVERSHOOTS, List.of());
        return;
      }
      int fewest = draft.has(Quirk.ZERO_DAYS_BEFORE_LAST) ? 0 : 1;
      if (item.last() != null
          && !isWithin(item.last(), countOf(item), fewest, LONGEST_COUNT_BACK)) {
        return;
      }
      if (item.form() == Form.LAST || item.form() == Form.BEFORE_LAST) {
        beforeEnd = beforeEnd.with(countOf(item));
      } else {
        workdayBeforeEnd = workdayBeforeEnd.with(countOf(item));
      }
    }
  }

  private void resolveFromEnd(Item item, Token first) {
    Token last = item.last() == null ? first : item.last();
    int from = first.number();
    int to = last.number();
    int top = field.spec.max();
    if (!isWithin(first, Math.abs(from), 1, top)
        || (item.last() != null && !isWithin(last, -to, 1, top))
        || !Steps.check(field, item)) {
      return;
    }
    if (from > 0) {
      field.select(from, top - from, item.stepSize());
      if (to < -1) {
        draft.surprise(
            last.span(),
            draft.name()
                + " runs a range from a date to a negative day right to the month's end. Count both ends the same way.",
            List.of());
      }
      return;
    }
    for (int offset = 0; offset <= Math.floorMod(to - from, top); offset += item.stepSize()) {
      beforeEnd = beforeEnd.with(Math.floorMod(-from - 1 - offset, top));
    }
  }

  private void resolveWeekday(Item item) {
    Token day = item.first();
    if (day == null) {
      field.values |= 1L << WeekDays.SATURDAY;
    } else if (Values.check(field, item, day)) {
      int weekday = field.spec.valueOf(Values.numberOf(field, day));
      Token count = item.last();
      if (count == null) {
        nthFromEnd = nthFromEnd.with(WeekDays.occurrence(1, weekday));
      } else if (item.form() == Form.EVERY_NTH_WEEK) {
        draft.misread(
            item.span(),
            "Which weeks "
                + draft.quote(item.span())
                + " selects depends on the version of "
                + draft.name()
                + ". Run every week, and have the job test the date.",
            List.of());
      } else if (count.number() > LAST_ORDINAL && draft.has(Quirk.ORDINAL_UNCHECKED)) {
        draft.surprise(
            count.span(),
            "No month has a weekday more than 5 times. "
                + draft.name()
                + " accepts "
                + draft.quote(item.span())
                + ", but it selects no day.",
            List.of());
      } else if (isWithin(count, Math.abs(count.number()), 1, LAST_ORDINAL)) {
        int occurrence = WeekDays.occurrence(Math.abs(count.number()), weekday);
        nth = count.number() > 0 ? nth.with(occurrence) : nth;
        nthFromEnd = count.number() < 0 ? nthFromEnd.with(occurrence) : nthFromEnd;
      }
    } else if (item.form() == Form.NTH_OF_WEEKDAY && !draft.has(Quirk.ORDINAL_UNCHECKED)) {
      // A weekday that is let through does not excuse its count.
      isWithin(Objects.requireNonNull(item.last()), Math.abs(countOf(item)), 1, LAST_ORDINAL);
    }
  }

  /** Reports a weekday that one item marks and another selects too, where only one counts. */
  private void checkWeekdayList(List<Item> items) {
    if (items.size() == 1 || !draft.has(Quirk.ONE_ITEM_PER_WEEKDAY)) {
      return;
    }
    ValueSet seen = new ValueSet(field.values);
    for (ValueSet occurrences : List.of(nth, nthFromEnd)) {
      for (int occurrence : occurrences.toArray()) {
        int weekday = WeekDays.weekdayOf(occurrence);
        if (seen.has(weekday)) {
          String message =
              "Some versions of "
                  + draft.name()
                  + " use only one of the items for "
                  + field.kind.fullName(weekday)
                  + ". Give each a schedule of its own.";
          draft.surprise(new Span(field.start, field.end), message, List.of());
          return;
        }
        seen = seen.with(weekday);
      }
    }
  }

  private static int countOf(Item item) {
    return item.last() == null ? 0 : item.last().number();
  }

  private boolean isWithin(Token token, int count, int fewest, int most) {
    if (count >= fewest && count <= most) {
      return true;
    }
    String message =
        "The count "
            + draft.quote(token.span())
            + " is out of range in "
            + field.where()
            + ", so "
            + draft.refusal()
            + ". Count from "
            + fewest
            + " to "
            + most
            + ".";
    draft.invalidField(token.span(), message, List.of());
    return false;
  }
}
