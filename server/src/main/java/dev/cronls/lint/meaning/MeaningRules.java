package dev.cronls.lint.meaning;

import dev.cronls.lint.Rule;
import java.util.List;

/** The rules of this package. */
public final class MeaningRules {
  public static final List<Rule> ALL =
      List.of(
          new NeverRuns(),
          new DayFieldsOr(),
          new DayFieldsAnd(),
          new UnevenStep(),
          new OversizedStep(),
          new EveryMinute(),
          new TooFrequent(),
          new WeekdayNumbering(),
          // After the rules that can name the cause of a mismatch.
          new CommentMismatch(),
          new ShortMonths(),
          new AtClockChange(),
          new DuplicateJob(),
          new Simplify(),
          new TopOfHour());

  private MeaningRules() {}
}
