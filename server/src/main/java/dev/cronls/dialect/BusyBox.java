package dev.cronls.dialect;

import static dev.cronls.dialect.Construct.NAMES;
import static dev.cronls.dialect.Construct.WRAPPED_RANGE;
import static dev.cronls.dialect.Daemon.Trait.ACCEPTS_EMPTY_VALUE;
import static dev.cronls.dialect.Daemon.Trait.HASH_CUTS_LINE;
import static dev.cronls.dialect.Daemon.Trait.INHERITS_SHELL;
import static dev.cronls.dialect.Daemon.Trait.JOINS_CONTINUED_LINES;
import static dev.cronls.dialect.Daemon.Trait.KEEPS_STRAY_QUOTES;
import static dev.cronls.dialect.Daemon.Trait.MAILS_ONLY_WITH_MAILTO;
import static dev.cronls.dialect.Daemon.Trait.OWN_VARIABLES_ONLY;
import static dev.cronls.dialect.Daemon.Trait.ROOT_HAS_NO_LIMIT;
import static dev.cronls.dialect.Daemon.Trait.SEARCHES_PATH_FOR_SHELL;
import static dev.cronls.dialect.Daemon.Trait.SKIPS_WHILE_RUNNING;
import static dev.cronls.dialect.FieldKind.DAY_OF_MONTH;
import static dev.cronls.dialect.Quirk.OPEN_STEP_IGNORED;
import static dev.cronls.dialect.Quirk.RANGE_START_UNCHECKED;
import static dev.cronls.dialect.Quirk.ZERO_STEP_IS_FIRST_VALUE;

import dev.cronls.dialect.Daemon.BadLine;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The crond of BusyBox, as on Alpine. */
final class BusyBox {
  static final Dialect DIALECT =
      Dialect.named("busybox", "BusyBox crond", Evidence.run("BusyBox 1.37.0"))
          .daemon(daemon())
          .build(
              Grammar.with(DayRule.EITHER_UNLESS_COMPLETE)
                  .numbers(DAY_OF_MONTH, 1, 31, 0, 31)
                  .has(NAMES, WRAPPED_RANGE)
                  .quirks(OPEN_STEP_IGNORED, ZERO_STEP_IS_FIRST_VALUE, RANGE_START_UNCHECKED)
                  .macros(Macro.commonAnd(Macro.MIDNIGHT, Macro.REBOOT)),
              Snippet.CRONTAB);

  private BusyBox() {}

  private static Daemon daemon() {
    return new Daemon(
        Set.of(
            HASH_CUTS_LINE,
            JOINS_CONTINUED_LINES,
            OWN_VARIABLES_ONLY,
            ACCEPTS_EMPTY_VALUE,
            KEEPS_STRAY_QUOTES,
            MAILS_ONLY_WITH_MAILTO,
            INHERITS_SHELL,
            SKIPS_WHILE_RUNNING,
            SEARCHES_PATH_FOR_SHELL,
            ROOT_HAS_NO_LIMIT),
        BadLine.LINE_KEPT,
        Map.ofEntries(
            Map.entry(
                "SHELL",
                "The program that runs each command, looked up in PATH. Quotes count as part of its name."),
            Map.entry(
                "PATH",
                "The directories searched for commands. It needs BusyBox 1.36, and some builds ignore it."),
            Map.entry(
                "MAILTO",
                "Who is mailed a job's output, up to the first blank and with any quotes. Without it, no mail is sent.")),
        null,
        List.of(),
        new Daemon.Limits(
            Daemon.Limits.NONE,
            Daemon.Limits.NONE,
            Daemon.Limits.NONE,
            255,
            Daemon.Limits.NONE,
            Daemon.Limits.NONE),
        Daemon.CronDNames.NONE,
        Daemon.DateCommand.BUSYBOX);
  }
}
