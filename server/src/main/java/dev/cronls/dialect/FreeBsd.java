package dev.cronls.dialect;

import static dev.cronls.dialect.Construct.PAUSE_IN_SECONDS;
import static dev.cronls.dialect.Daemon.Trait.ACCEPTS_EMPTY_COMMAND;
import static dev.cronls.dialect.Daemon.Trait.ACCEPTS_LOGIN_CLASS;
import static dev.cronls.dialect.Daemon.Trait.ACCEPTS_USER_GROUP;
import static dev.cronls.dialect.Daemon.Trait.CUTS_LONG_COMMAND;
import static dev.cronls.dialect.Daemon.Trait.HALVES_BACKSLASHES;
import static dev.cronls.dialect.Daemon.Trait.NEEDS_FINAL_NEWLINE;
import static dev.cronls.dialect.Daemon.Trait.PERCENT_STARTS_INPUT;
import static dev.cronls.dialect.Daemon.Trait.READS_CRON_D;
import static dev.cronls.dialect.Daemon.Trait.READS_SYSTEM_CRONTAB;
import static dev.cronls.dialect.Daemon.Trait.REFUSES_UNKNOWN_OPTION;

import dev.cronls.dialect.Daemon.BadLine;
import dev.cronls.schedule.ClockChangeRule.Gap;
import dev.cronls.schedule.ClockChangeRule.Overlap;
import dev.cronls.schedule.Interval;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The cron of FreeBSD, started with {@code -s} as it is by default. */
final class FreeBsd {
  static final Dialect DIALECT =
      Dialect.named(
              "freebsd", "FreeBSD cron", Evidence.read("the source of 12.2 and of the main branch"))
          .clockChanges(Gap.RUN_LATE, Overlap.FIRST_UNTIL_OLD_TIME_MATCHES)
          .daemon(daemon())
          .build(
              Vixie.bsdGrammar()
                  .has(PAUSE_IN_SECONDS)
                  .macros(
                      Macro.commonAnd(
                          Macro.MIDNIGHT,
                          Macro.REBOOT,
                          Macro.of("@every_minute", "* * * * *"),
                          new Macro("@every_second", null, new Interval(Duration.ofSeconds(1))))),
              Snippet.CRONTAB);

  private FreeBsd() {}

  private static Daemon daemon() {
    return new Daemon(
        Set.of(
            PERCENT_STARTS_INPUT,
            HALVES_BACKSLASHES,
            NEEDS_FINAL_NEWLINE,
            CUTS_LONG_COMMAND,
            READS_SYSTEM_CRONTAB,
            READS_CRON_D,
            ACCEPTS_USER_GROUP,
            ACCEPTS_EMPTY_COMMAND,
            REFUSES_UNKNOWN_OPTION,
            ACCEPTS_LOGIN_CLASS),
        BadLine.LINE_SKIPPED,
        Map.ofEntries(
            CommonVariables.SHELL,
            CommonVariables.PATH,
            CommonVariables.HOME,
            CommonVariables.MAILTO,
            CommonVariables.MAILFROM),
        null,
        List.of("-n", "-q"),
        Daemon.Limits.ofCommand(999),
        Daemon.CronDNames.ALL_BUT_HIDDEN,
        Daemon.DateCommand.BSD);
  }
}
