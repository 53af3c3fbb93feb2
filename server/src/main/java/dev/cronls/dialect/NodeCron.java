package dev.cronls.dialect;

import static dev.cronls.dialect.Construct.DAYS_BEFORE_LAST;
import static dev.cronls.dialect.Construct.FULL_NAMES;
import static dev.cronls.dialect.Construct.LAST_DAY;
import static dev.cronls.dialect.Construct.LAST_OF_WEEKDAY;
import static dev.cronls.dialect.Construct.LAST_OF_WEEKDAY_IN_LIST;
import static dev.cronls.dialect.Construct.LAST_WORKDAY;
import static dev.cronls.dialect.Construct.MARKED_DATE_IN_LIST;
import static dev.cronls.dialect.Construct.NAMES;
import static dev.cronls.dialect.Construct.NEAREST_WORKDAY;
import static dev.cronls.dialect.Construct.NTH_OF_WEEKDAY;
import static dev.cronls.dialect.Construct.NTH_OF_WEEKDAY_IN_LIST;
import static dev.cronls.dialect.Construct.QUESTION_MARK;
import static dev.cronls.dialect.Construct.WRAPPED_RANGE;
import static dev.cronls.dialect.FieldKind.DAY_OF_WEEK;
import static dev.cronls.dialect.Quirk.MACROS_IN_ANY_CASE;
import static dev.cronls.dialect.Quirk.REFUSES_IMPOSSIBLE_DATE;
import static dev.cronls.dialect.Quirk.REFUSES_PADDED_ORDINAL;
import static dev.cronls.dialect.Quirk.REFUSES_PADDING_BESIDE_MARK;
import static dev.cronls.dialect.Quirk.REFUSES_TABS;
import static dev.cronls.dialect.Quirk.WRAPPED_RANGE_UNCHECKED;

import dev.cronls.schedule.ClockChangeRule.Gap;
import dev.cronls.schedule.ClockChangeRule.Overlap;
import java.util.List;

/** The npm package node-cron, as of 4.6. */
final class NodeCron {
  static final Dialect DIALECT =
      Dialect.named("node-cron", "node-cron", Evidence.run("node-cron 4.6.2"))
          .zones(Zones.pinnedBy("timezone", Zones.Default.MACHINE, Zones.Names.JAVASCRIPT))
          .clockChanges(Gap.SKIP, Overlap.FIRST)
          .note(
              Note.Bearing.BEYOND_PLAIN_SYNTAX,
              "This is how node-cron 4.6 reads it. Versions up to 4.2 differ on `L`, `#`, `?`, macros, backwards ranges and some steps.")
          .places(places())
          .build(
              Grammar.with(DayRule.BOTH)
                  .layouts(Layout.FIVE, Layout.WITH_SECONDS)
                  .numbers(DAY_OF_WEEK, 0, 7, 0, 6)
                  .has(
                      NAMES,
                      FULL_NAMES,
                      WRAPPED_RANGE,
                      QUESTION_MARK,
                      LAST_DAY,
                      DAYS_BEFORE_LAST,
                      NEAREST_WORKDAY,
                      LAST_WORKDAY,
                      MARKED_DATE_IN_LIST,
                      LAST_OF_WEEKDAY,
                      LAST_OF_WEEKDAY_IN_LIST,
                      NTH_OF_WEEKDAY,
                      NTH_OF_WEEKDAY_IN_LIST)
                  .quirks(
                      REFUSES_TABS,
                      REFUSES_IMPOSSIBLE_DATE,
                      MACROS_IN_ANY_CASE,
                      REFUSES_PADDED_ORDINAL,
                      REFUSES_PADDING_BESIDE_MARK,
                      WRAPPED_RANGE_UNCHECKED)
                  .macros(Macro.commonAnd(Macro.MIDNIGHT)),
              Snippet.lines(
                  "javascript",
                  "",
                  "cron.schedule(\"<expression>\", job[[, { timezone: \"<zone>\" }]]);"));

  private NodeCron() {}

  private static List<Place> places() {
    return List.of(task("schedule"), task("createTask"), call("validate"), call("parse"));
  }

  private static Place task(String function) {
    return call(function).zone("2.timezone").pinnedWith("{ timezone: '%s' }").label("2.name");
  }

  private static Place call(String function) {
    return Place.call("javascript", "node-cron." + function, "node-cron's " + function)
        .defaultZoneFrom("process.env.TZ");
  }
}
