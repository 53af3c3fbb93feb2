package dev.cronls.dialect;

import static dev.cronls.dialect.Construct.EMPTY_ITEM;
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
import static dev.cronls.dialect.Construct.OPEN_STEP;
import static dev.cronls.dialect.Construct.QUESTION_MARK;
import static dev.cronls.dialect.Construct.QUESTION_MARK_IN_ANY_FIELD;
import static dev.cronls.dialect.Construct.QUESTION_MARK_IN_LIST;
import static dev.cronls.dialect.Daemon.Trait.EMPTY_ZONE_IS_UTC;
import static dev.cronls.dialect.Daemon.Trait.KEEPS_STRAY_QUOTES;
import static dev.cronls.dialect.Daemon.Trait.KEEPS_TRAILING_BLANKS;
import static dev.cronls.dialect.Daemon.Trait.READS_GIVEN_FILE;
import static dev.cronls.dialect.Daemon.Trait.RUNS_AS_ITSELF;
import static dev.cronls.dialect.Daemon.Trait.SEARCHES_PATH_FOR_SHELL;
import static dev.cronls.dialect.Daemon.Trait.SHELL_MAY_BE_DASH;
import static dev.cronls.dialect.Daemon.Trait.SKIPS_WHILE_RUNNING;
import static dev.cronls.dialect.Daemon.Trait.STRIPS_CARRIAGE_RETURN;
import static dev.cronls.dialect.Daemon.Trait.VARIABLES_COVER_FILE;
import static dev.cronls.dialect.FieldKind.DAY_OF_WEEK;
import static dev.cronls.dialect.FieldKind.YEAR;
import static dev.cronls.dialect.Quirk.PADDED_WEEKDAY_IS_SUNDAY;
import static dev.cronls.dialect.Quirk.REFUSES_PADDED_ORDINAL;
import static dev.cronls.dialect.Quirk.REFUSES_THREE_DIGITS;
import static dev.cronls.dialect.Quirk.SEVEN_BECOMES_ZERO;
import static dev.cronls.dialect.Quirk.STEPPED_BACKWARDS_RANGE_IS_EMPTY;

import dev.cronls.dialect.Daemon.BadLine;
import dev.cronls.schedule.ClockChangeRule.Gap;
import dev.cronls.schedule.ClockChangeRule.Overlap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Supercronic, the cron for containers. */
final class Supercronic {
  static final Dialect DIALECT =
      Dialect.named("supercronic", "supercronic", Evidence.run("supercronic 0.2.48"))
          .zones(Zones.pinnedBy("CRON_TZ", Zones.Default.MACHINE, Zones.Names.IANA))
          .clockChanges(Gap.UNKNOWN, Overlap.UNKNOWN)
          .clockChangeCaveat(
              "supercronic is erratic when the clock changes: depending on the zone, a job may start early or late, or be lost.")
          .daemon(daemon())
          .build(
              Grammar.with(DayRule.EITHER_UNLESS_STAR_ITEM)
                  .layouts(Layout.FIVE, Layout.WITH_YEAR, Layout.WITH_SECONDS_AND_YEAR)
                  .numbers(DAY_OF_WEEK, 0, 7, 0, 6)
                  .numbers(YEAR, 1970, 2099)
                  .largestSteps(59, 59, 23, 31, 12, 6, 59)
                  .has(
                      NAMES,
                      FULL_NAMES,
                      OPEN_STEP,
                      EMPTY_ITEM,
                      QUESTION_MARK,
                      QUESTION_MARK_IN_LIST,
                      QUESTION_MARK_IN_ANY_FIELD,
                      LAST_DAY,
                      NEAREST_WORKDAY,
                      LAST_WORKDAY,
                      MARKED_DATE_IN_LIST,
                      LAST_OF_WEEKDAY,
                      LAST_OF_WEEKDAY_IN_LIST,
                      NTH_OF_WEEKDAY,
                      NTH_OF_WEEKDAY_IN_LIST)
                  .quirks(
                      REFUSES_THREE_DIGITS,
                      REFUSES_PADDED_ORDINAL,
                      STEPPED_BACKWARDS_RANGE_IS_EMPTY,
                      SEVEN_BECOMES_ZERO,
                      PADDED_WEEKDAY_IS_SUNDAY)
                  .macros(Macro.COMMON),
              Snippet.CRONTAB_WITH_ZONE);

  private Supercronic() {}

  private static Daemon daemon() {
    return new Daemon(
        Set.of(
            STRIPS_CARRIAGE_RETURN,
            VARIABLES_COVER_FILE,
            KEEPS_STRAY_QUOTES,
            SHELL_MAY_BE_DASH,
            RUNS_AS_ITSELF,
            SKIPS_WHILE_RUNNING,
            SEARCHES_PATH_FOR_SHELL,
            KEEPS_TRAILING_BLANKS,
            EMPTY_ZONE_IS_UTC,
            READS_GIVEN_FILE),
        BadLine.DAEMON_EXITS,
        Map.ofEntries(
            Map.entry(
                "SHELL",
                "The program that runs every command in the file, looked up in PATH. The default is /bin/sh."),
            CommonVariables.PATH,
            Map.entry(
                "CRON_TZ",
                "The time zone of every schedule in the file. The commands still see the container's zone.")),
        null,
        List.of(),
        Daemon.Limits.ofCommand(65_536),
        Daemon.CronDNames.NONE,
        Daemon.DateCommand.UNKNOWN);
  }
}
