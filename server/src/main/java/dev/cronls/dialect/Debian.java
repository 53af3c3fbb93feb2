package dev.cronls.dialect;

import static dev.cronls.dialect.Daemon.Trait.ACCEPTS_EMPTY_COMMAND;
import static dev.cronls.dialect.Daemon.Trait.CHECKS_OWNER_AND_MODE;
import static dev.cronls.dialect.Daemon.Trait.HALVES_BACKSLASHES;
import static dev.cronls.dialect.Daemon.Trait.NEEDS_FINAL_NEWLINE;
import static dev.cronls.dialect.Daemon.Trait.PERCENT_STARTS_INPUT;
import static dev.cronls.dialect.Daemon.Trait.READS_CRON_D;
import static dev.cronls.dialect.Daemon.Trait.READS_SYSTEM_CRONTAB;
import static dev.cronls.dialect.Daemon.Trait.REFUSES_BLANK_IN_MAILTO;
import static dev.cronls.dialect.Daemon.Trait.SHELL_MAY_BE_DASH;
import static dev.cronls.dialect.Daemon.Trait.STRIPS_VALUE_FULLY;
import static dev.cronls.dialect.Quirk.DROPS_FIELD_TAIL;
import static dev.cronls.dialect.Quirk.REFUSES_STAR_COMMAND;

import dev.cronls.dialect.Daemon.BadLine;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The cron of Debian and Ubuntu. */
final class Debian {
  static final Dialect DIALECT =
      Dialect.named("debian", "Debian cron", Evidence.run("cron 3.0pl1-162 and -197"))
          .catchesUpFixedJobs()
          .daemon(daemon())
          .build(Vixie.grammar().quirks(DROPS_FIELD_TAIL, REFUSES_STAR_COMMAND), Snippet.CRONTAB);

  private Debian() {}

  private static Daemon daemon() {
    return new Daemon(
        Set.of(
            PERCENT_STARTS_INPUT,
            HALVES_BACKSLASHES,
            NEEDS_FINAL_NEWLINE,
            STRIPS_VALUE_FULLY,
            READS_SYSTEM_CRONTAB,
            READS_CRON_D,
            SHELL_MAY_BE_DASH,
            CHECKS_OWNER_AND_MODE,
            REFUSES_BLANK_IN_MAILTO,
            ACCEPTS_EMPTY_COMMAND),
        BadLine.FILE_IGNORED,
        Map.ofEntries(
            CommonVariables.SHELL,
            CommonVariables.PATH,
            CommonVariables.HOME,
            CommonVariables.MAILTO,
            CommonVariables.MAILFROM,
            CommonVariables.CONTENT_TYPE,
            CommonVariables.CONTENT_TRANSFER_ENCODING),
        "/usr/bin:/bin",
        List.of(),
        new Daemon.Limits(
            998, 998, 10_000, Daemon.Limits.NONE, Daemon.Limits.NONE, Daemon.Limits.NONE),
        Daemon.CronDNames.PLAIN_ONLY,
        Daemon.DateCommand.GNU);
  }
}
