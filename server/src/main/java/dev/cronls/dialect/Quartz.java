package dev.cronls.dialect;

import static dev.cronls.dialect.Construct.BARE_STEP;
import static dev.cronls.dialect.Construct.DAYS_BEFORE_LAST;
import static dev.cronls.dialect.Construct.EMPTY_ITEM;
import static dev.cronls.dialect.Construct.LAST_DAY;
import static dev.cronls.dialect.Construct.LAST_MEANS_SATURDAY;
import static dev.cronls.dialect.Construct.LAST_OF_WEEKDAY;
import static dev.cronls.dialect.Construct.LAST_WORKDAY;
import static dev.cronls.dialect.Construct.MARKED_DATE_IN_LIST;
import static dev.cronls.dialect.Construct.NAMES;
import static dev.cronls.dialect.Construct.NEAREST_WORKDAY;
import static dev.cronls.dialect.Construct.NTH_OF_WEEKDAY;
import static dev.cronls.dialect.Construct.OPEN_STEP;
import static dev.cronls.dialect.Construct.QUESTION_MARK;
import static dev.cronls.dialect.Construct.QUESTION_MARK_IN_LIST;
import static dev.cronls.dialect.Construct.WORKDAY_BEFORE_LAST;
import static dev.cronls.dialect.Construct.WRAPPED_RANGE;
import static dev.cronls.dialect.FieldKind.DAY_OF_WEEK;
import static dev.cronls.dialect.FieldKind.YEAR;
import static dev.cronls.dialect.Quirk.DATE_HIDES_COUNTING_BACK;
import static dev.cronls.dialect.Quirk.DROPS_ITEM_TAIL;
import static dev.cronls.dialect.Quirk.MOVED_DAY_LOSES_RUNS;
import static dev.cronls.dialect.Quirk.NINETY_NINE_IS_STAR;
import static dev.cronls.dialect.Quirk.NTH_MOVES_IN_LIST;
import static dev.cronls.dialect.Quirk.RANGE_STEP_UNCHECKED;
import static dev.cronls.dialect.Quirk.REFUSES_MIXED_RANGE;
import static dev.cronls.dialect.Quirk.STEP_AFTER_NAME_IGNORED;
import static dev.cronls.dialect.Quirk.YEAR_UNCHECKED;
import static dev.cronls.dialect.Quirk.ZERO_DAYS_BEFORE_LAST;
import static dev.cronls.dialect.Quirk.ZERO_STEP_IGNORED;
import static dev.cronls.dialect.Quirk.ZERO_UNCHECKED;

import dev.cronls.schedule.ClockChangeRule.Gap;
import dev.cronls.schedule.ClockChangeRule.Overlap;
import java.util.List;

/** A cron trigger of the Quartz scheduler. */
final class Quartz {
  static final Dialect DIALECT =
      Dialect.named("quartz", "Quartz", Evidence.run("Quartz 2.5.2"))
          .zones(new Zones(Zones.Default.MACHINE, "inTimeZone", Zones.Names.JAVA, true))
          .clockChanges(Gap.SKIP, Overlap.SECOND)
          .places(places())
          .build(
              Grammar.with(DayRule.ONE_IS_QUESTION_MARK)
                  .layouts(Layout.WITH_SECONDS, Layout.WITH_SECONDS_AND_YEAR)
                  .numbers(DAY_OF_WEEK, 1, 7)
                  // Quartz looks no further than a century ahead.
                  .numbers(YEAR, 1970, 2125)
                  .largestSteps(59, 59, 23, 31, 12, 7)
                  .has(
                      NAMES,
                      OPEN_STEP,
                      BARE_STEP,
                      WRAPPED_RANGE,
                      EMPTY_ITEM,
                      QUESTION_MARK,
                      QUESTION_MARK_IN_LIST,
                      LAST_DAY,
                      DAYS_BEFORE_LAST,
                      NEAREST_WORKDAY,
                      LAST_WORKDAY,
                      WORKDAY_BEFORE_LAST,
                      MARKED_DATE_IN_LIST,
                      LAST_MEANS_SATURDAY,
                      LAST_OF_WEEKDAY,
                      NTH_OF_WEEKDAY)
                  .quirks(
                      REFUSES_MIXED_RANGE,
                      ZERO_DAYS_BEFORE_LAST,
                      RANGE_STEP_UNCHECKED,
                      YEAR_UNCHECKED,
                      ZERO_UNCHECKED,
                      DROPS_ITEM_TAIL,
                      STEP_AFTER_NAME_IGNORED,
                      ZERO_STEP_IGNORED,
                      NINETY_NINE_IS_STAR,
                      NTH_MOVES_IN_LIST,
                      DATE_HIDES_COUNTING_BACK,
                      MOVED_DAY_LOSES_RUNS),
              Snippet.lines(
                  "java",
                  "",
                  """
                  Trigger trigger<n> =
                      TriggerBuilder.newTrigger()
                          .withSchedule(
                              CronScheduleBuilder.cronSchedule("<expression>")[[
                                  .inTimeZone(TimeZone.getTimeZone("<zone>"))]])
                          .build();"""));

  private Quartz() {}

  private static List<Place> places() {
    String builder = "org.quartz.CronScheduleBuilder.";
    String pin = ".inTimeZone(java.util.TimeZone.getTimeZone(\"%s\"))";
    return List.of(
        call(builder + "cronSchedule", "cronSchedule").pinnedWith(pin),
        call(builder + "cronScheduleNonvalidatedExpression", "cronSchedule").pinnedWith(pin),
        call("org.quartz.CronExpression", "CronExpression"));
  }

  /** An expression passes from one of Quartz's objects to the next, and each can set its zone. */
  private static Place call(String name, String shortName) {
    return Place.call(Place.JVM, name, "Quartz's " + shortName)
        .zone("inTimeZone.0", "setTimeZone.0")
        .defaultZoneFrom(Place.JVM_DEFAULT_ZONE);
  }
}
