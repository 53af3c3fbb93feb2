package dev.cronls.dialect;

import static dev.cronls.dialect.Construct.RANDOM;
import static dev.cronls.dialect.Daemon.Trait.ACCEPTS_EMPTY_VALUE;
import static dev.cronls.dialect.Daemon.Trait.CHECKS_OWNER_AND_MODE;
import static dev.cronls.dialect.Daemon.Trait.DASH_SILENCES_LOG;
import static dev.cronls.dialect.Daemon.Trait.NEEDS_FINAL_NEWLINE;
import static dev.cronls.dialect.Daemon.Trait.PERCENT_STARTS_INPUT;
import static dev.cronls.dialect.Daemon.Trait.READS_CRON_D;
import static dev.cronls.dialect.Daemon.Trait.READS_SYSTEM_CRONTAB;
import static dev.cronls.dialect.Daemon.Trait.REFUSES_BLANK_IN_MAILTO;
import static dev.cronls.dialect.Daemon.Trait.SHELL_MAY_BE_DASH;

import dev.cronls.dialect.Daemon.BadLine;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A crontab whose daemon is not known. Its traits let through whatever Debian cron or cronie takes;
 * where those two differ, the difference is found by asking each.
 */
final class UnknownDaemon {
  static final Dialect DIALECT =
      Dialect.named("crontab", "cron", Evidence.run("Debian cron and cronie"))
          .standsFor("debian", "cronie")
          .mayAlsoBe("busybox", "macos")
          .zones(new Zones(Zones.Default.MACHINE, "CRON_TZ", Zones.Names.POSIX, true))
          .catchesUpFixedJobs()
          .daemon(daemon())
          .build(Vixie.grammar().has(RANDOM), Snippet.CRONTAB_WITH_ZONE);

  private UnknownDaemon() {}

  private static Daemon daemon() {
    return new Daemon(
        Set.of(
            PERCENT_STARTS_INPUT,
            NEEDS_FINAL_NEWLINE,
            DASH_SILENCES_LOG,
            ACCEPTS_EMPTY_VALUE,
            READS_SYSTEM_CRONTAB,
            READS_CRON_D,
            SHELL_MAY_BE_DASH,
            CHECKS_OWNER_AND_MODE,
            REFUSES_BLANK_IN_MAILTO),
        BadLine.LINE_SKIPPED,
        Map.ofEntries(
            CommonVariables.SHELL,
            CommonVariables.PATH,
            CommonVariables.HOME,
            CommonVariables.MAILTO,
            CommonVariables.MAILFROM,
            CommonVariables.CONTENT_TYPE,
            CommonVariables.CONTENT_TRANSFER_ENCODING,
            Map.entry(
                "CRON_TZ",
                "On cronie, the time zone of the schedules below it. Debian cron ignores it."),
            Map.entry(
                "RANDOM_DELAY",
                "On cronie, the most minutes by which the jobs below it start late. Debian cron ignores it.")),
        "/usr/bin:/bin",
        List.of("-n"),
        Daemon.Limits.ofCommand(131_071),
        Daemon.CronDNames.ALL_BUT_BACKUPS,
        Daemon.DateCommand.UNKNOWN);
  }
}
