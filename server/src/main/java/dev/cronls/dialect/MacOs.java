package dev.cronls.dialect;

import static dev.cronls.dialect.Daemon.Trait.ACCEPTS_EMPTY_COMMAND;
import static dev.cronls.dialect.Daemon.Trait.ACCEPTS_USER_GROUP;
import static dev.cronls.dialect.Daemon.Trait.CUTS_LONG_COMMAND;
import static dev.cronls.dialect.Daemon.Trait.HALVES_BACKSLASHES;
import static dev.cronls.dialect.Daemon.Trait.NEEDS_FINAL_NEWLINE;
import static dev.cronls.dialect.Daemon.Trait.PERCENT_STARTS_INPUT;
import static dev.cronls.dialect.Daemon.Trait.READS_SYSTEM_CRONTAB;

import dev.cronls.dialect.Daemon.BadLine;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The cron of macOS. */
final class MacOs {
  static final Dialect DIALECT =
      Dialect.named("macos", "macOS cron", Evidence.run("Apple cron-52, built for Linux"))
          .daemon(daemon())
          .build(Vixie.bsdGrammar(), Snippet.CRONTAB);

  private MacOs() {}

  private static Daemon daemon() {
    return new Daemon(
        Set.of(
            PERCENT_STARTS_INPUT,
            HALVES_BACKSLASHES,
            NEEDS_FINAL_NEWLINE,
            CUTS_LONG_COMMAND,
            READS_SYSTEM_CRONTAB,
            ACCEPTS_USER_GROUP,
            ACCEPTS_EMPTY_COMMAND),
        BadLine.LINE_SKIPPED,
        Map.ofEntries(CommonVariables.SHELL, CommonVariables.PATH, CommonVariables.MAILTO),
        "/usr/bin:/bin",
        List.of("@AppleNotOnBattery"),
        new Daemon.Limits(
            999,
            998,
            Daemon.Limits.NONE,
            Daemon.Limits.NONE,
            Daemon.Limits.NONE,
            Daemon.Limits.NONE),
        Daemon.CronDNames.NONE,
        Daemon.DateCommand.BSD);
  }
}
