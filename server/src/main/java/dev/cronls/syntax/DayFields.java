package dev.cronls.syntax;

import dev.cronls.schedule.Days;
import dev.cronls.schedule.Days.Match;
import dev.cronls.schedule.MonthDays;
import dev.cronls.schedule.WeekDays;
import dev.cronls.syntax.Item.Form;
import dev.cronls.text.Edit;
import dev.cronls.text.Fix;
import java.util.List;

/** Combines the day of month and the day of week by the dialect's rule. */
final class DayFields {
  private final Draft draft;
  private final Field date;
  private final Field weekday;

  DayFields(Draft draft, Field date, Field weekday) {
    this.draft = draft;
    this.date = date;
    this.weekday = weekday;
  }

  Days combine() {
    MonthDays dates = draft.monthDays;
    WeekDays weekdays = draft.weekDays;
    boolean both =
        switch (draft.grammar.dayRule()) {
          case EITHER_UNLESS_STAR_FIRST -> date.startsWithStar() || weekday.startsWithStar();
          case EITHER_UNLESS_COMPLETE ->
              (draft.coversDayZero && dates.dates().covers(MonthDays.ALL.dates()))
                  || weekdays.every().covers(WeekDays.ALL.every());
          case EITHER_UNLESS_STAR_ITEM -> hasStar(date, false) || hasStar(weekday, false);
          case EITHER_UNLESS_UNSTEPPED_STAR -> hasStar(date, true) || hasStar(weekday, true);
          case EITHER_UNLESS_LONE_STAR -> hasLoneStar();
          case EITHER_AS_IN_POSIX -> hasLoneStarOrDoubt();
          case EITHER_UNLESS_EVERY_DATE ->
              weekday.isLoneStar()
                  || hasItemForEveryDate()
                  || isMarkedBoth(date)
                  || isMarkedBoth(weekday);
          case BOTH -> true;
          case ONE_IS_QUESTION_MARK -> requireOneQuestionMark();
          case ONE_IS_STAR -> requireOneStar();
        };
    return new Days(dates, weekdays, both ? Match.BOTH : Match.EITHER);
  }

  private boolean hasLoneStar() {
    return date.isLoneStar() || weekday.isLoneStar();
  }

  private boolean hasLoneStarOrDoubt() {
    if (!hasLoneStar() && (date.startsWithStar() || weekday.startsWithStar())) {
      draft.doubt(Doubt.UNDOCUMENTED);
    }
    return hasLoneStar();
  }

  private static boolean hasStar(Field field, boolean orStepOfOne) {
    if (field.isLoneStar()) {
      return true;
    }
    for (Item item : field.items()) {
      if (item.isStar() && (orStepOfOne ? item.stepSize() == 1 : item.step() == null)) {
        return true;
      }
    }
    return false;
  }

  private boolean hasItemForEveryDate() {
    for (Item item : date.items()) {
      Token first = item.first();
      Token last = item.last();
      boolean toEnd =
          last == null
              ? item.step() != null
              : last.number() == date.spec().max() || last.number() < 0;
      if (item.stepSize() == 1
          && (item.isStar() || (first != null && first.number() == 1 && toEnd))) {
        return true;
      }
    }
    return false;
  }

  private boolean isMarkedBoth(Field field) {
    return draft.text.charAt(field.end() - 1) == '&';
  }

  private boolean hasTemplate() {
    return date.has(Form.UNKNOWN) || weekday.has(Form.UNKNOWN);
  }

  private boolean requireOneQuestionMark() {
    boolean dateMarked = date.has(Form.QUESTION_MARK);
    if (dateMarked != weekday.has(Form.QUESTION_MARK) || hasTemplate()) {
      return true;
    }
    String rule = draft.name() + " needs `?` in exactly one of the two day fields";
    if (dateMarked) {
      draft.error(
          Problem.QUESTION_MARK,
          weekday.span(),
          rule + ", and refuses it in both. For every day, write `*` in one.",
          Repairs.write(weekday.span(), "*"));
    } else if (hasLoneStar()) {
      Field star = weekday.isLoneStar() ? weekday : date;
      String message =
          rule
              + ", and refuses `*` in its place. Write `?` in the "
              + star.kind().label()
              + " field.";
      draft.error(Problem.QUESTION_MARK, star.span(), message, Repairs.write(star.span(), "?"));
    } else {
      draft.error(
          Problem.QUESTION_MARK,
          weekday.span(),
          rule + ", so it refuses days in both. Keep one, or use two schedules.",
          keepOne("?"));
    }
    return true;
  }

  private boolean requireOneStar() {
    if (!hasLoneStar() && !hasTemplate()) {
      String message =
          draft.name()
              + " refuses days in both day fields. Write `*` in one, or use two schedules.";
      draft.invalidField(weekday.span(), message, keepOne("*"));
    }
    return true;
  }

  private List<Fix> keepOne(String mark) {
    return List.of(
        Fix.offer("Run by the day of month alone", new Edit(weekday.span(), mark)),
        Fix.offer("Run by the day of week alone", new Edit(date.span(), mark)));
  }
}
