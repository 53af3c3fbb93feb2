package dev.cronls.dialect;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How a daemon reads a crontab file, apart from its schedules.
 *
 * @param variables the variables that mean something to the daemon itself
 * @param defaultPath the jobs' {@code PATH}; null where it comes from outside the crontab
 * @param options what may stand before a command, such as {@code -n}
 * @param longestCommand in bytes
 */
public record Daemon(
    Set<Trait> traits,
    BadLine badLine,
    Set<String> variables,
    @Nullable String defaultPath,
    List<String> options,
    int longestCommand) {

  /** What one refused line costs. */
  public enum BadLine {
    FILE_IGNORED,
    LINE_SKIPPED,
    /** An error is logged, and the line runs with whatever was read up to it. */
    LINE_KEPT,
    DAEMON_EXITS
  }

  /** A behaviour that some daemons have and others lack. */
  public enum Trait {
    /** The first bare {@code %} ends the command, and the rest is its standard input. */
    PERCENT_STARTS_INPUT,
    /** {@code \\} reaches the shell as one backslash. */
    HALVES_BACKSLASHES,
    /** {@code #} ends the line even inside quotes, except after a macro. */
    HASH_CUTS_LINE,
    JOINS_CONTINUED_LINES,
    STRIPS_CARRIAGE_RETURN,
    NEEDS_FINAL_NEWLINE,
    /** An overlong command is cut short rather than refused. */
    CUTS_LONG_COMMAND,
    /** {@code -} before the minute keeps a job out of the log. */
    DASH_SILENCES_LOG,
    /** A variable reaches the jobs above it too, and its last value wins. */
    VARIABLES_COVER_FILE,
    /**
     * Only the daemon's own variables are read, as one word with its quotes and no blanks round
     * {@code =}.
     */
    OWN_VARIABLES_ONLY,
    /** {@code NAME=} sets an empty value. */
    ACCEPTS_EMPTY_VALUE,
    /** A value with stray quotes is taken as typed rather than refused. */
    KEEPS_STRAY_QUOTES,
    /** A value loses blanks at its end even inside quotes, and quotes inside quotes. */
    STRIPS_VALUE_FULLY,
    /** {@code /etc/crontab} is read, with a user column. */
    READS_SYSTEM_CRONTAB,
    READS_CRON_D,
    /** {@code /bin/sh} is usually dash. */
    SHELL_MAY_BE_DASH,
    /** A job is not started while its previous run is still going. */
    SKIPS_WHILE_RUNNING
  }

  public boolean has(Trait trait) {
    return traits.contains(trait);
  }
}
