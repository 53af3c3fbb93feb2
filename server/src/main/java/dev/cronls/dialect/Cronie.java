package dev.cronls.dialect;

import static dev.cronls.dialect.Construct.RANDOM;
import static dev.cronls.dialect.Daemon.Trait.ACCEPTS_EMPTY_VALUE;
import static dev.cronls.dialect.Daemon.Trait.CHECKS_OWNER_AND_MODE;
import static dev.cronls.dialect.Daemon.Trait.CUTS_LONG_COMMAND;
import static dev.cronls.dialect.Daemon.Trait.DASH_SILENCES_LOG;
import static dev.cronls.dialect.Daemon.Trait.IGNORES_EXECUTABLE_FILE;
import static dev.cronls.dialect.Daemon.Trait.NEEDS_FINAL_NEWLINE;
import static dev.cronls.dialect.Daemon.Trait.PERCENT_STARTS_INPUT;
import static dev.cronls.dialect.Daemon.Trait.READS_CRON_D;
import static dev.cronls.dialect.Daemon.Trait.READS_SYSTEM_CRONTAB;
import static dev.cronls.dialect.Daemon.Trait.REFUSES_BLANK_IN_MAILTO;
import static dev.cronls.dialect.Daemon.Trait.REFUSES_UNKNOWN_OPTION;
import static dev.cronls.dialect.Quirk.RANGE_END_UNCHECKED;
import static dev.cronls.dialect.Quirk.REFUSES_STAR_COMMAND;

import dev.cronls.dialect.Daemon.BadLine;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The cron of Fedora, Red Hat, Arch and SUSE. */
final class Cronie {
  static final Dialect DIALECT =
      Dialect.named("cronie", "cronie", Evidence.run("cronie 1.7.2"))
          .zones(new Zones(Zones.Default.MACHINE, "CRON_TZ", Zones.Names.POSIX, true))
          .catchesUpFixedJobs()
          .daemon(daemon())
          .build(
              Vixie.grammar().has(RANDOM).quirks(RANGE_END_UNCHECKED, REFUSES_STAR_COMMAND),
              Snippet.CRONTAB_WITH_ZONE);

  private Cronie() {}

  private static Daemon daemon() {
    return new Daemon(
        Set.of(
            PERCENT_STARTS_INPUT,
            NEEDS_FINAL_NEWLINE,
            CUTS_LONG_COMMAND,
            DASH_SILENCES_LOG,
            ACCEPTS_EMPTY_VALUE,
            READS_SYSTEM_CRONTAB,
            READS_CRON_D,
            CHECKS_OWNER_AND_MODE,
            IGNORES_EXECUTABLE_FILE,
            REFUSES_BLANK_IN_MAILTO,
            REFUSES_UNKNOWN_OPTION),
        BadLine.LINE_SKIPPED,
        Map.ofEntries(
            CommonVariables.SHELL,
            CommonVariables.PATH,
            Map.entry(
                "HOME",
                "The jobs' home directory, where they start. If it is missing, they are skipped."),
            CommonVariables.MAILTO,
            CommonVariables.MAILFROM,
            CommonVariables.CONTENT_TYPE,
            CommonVariables.CONTENT_TRANSFER_ENCODING,
            Map.entry(
                "CRON_TZ",
                "The time zone of the schedules below it. The commands still see the machine's zone."),
            Map.entry(
                "RANDOM_DELAY",
                "The most minutes, up to 1440, by which the jobs below it start late. The share of it is drawn when the daemon starts.")),
        "/usr/bin:/bin:/usr/sbin:/sbin",
        List.of("-n"),
        new Daemon.Limits(131_071, Daemon.Limits.NONE, Daemon.Limits.NONE, 10_000, 1000, 32_768),
        Daemon.CronDNames.ALL_BUT_BACKUPS,
        Daemon.DateCommand.GNU);
  }
}
