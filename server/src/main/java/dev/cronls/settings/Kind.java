package dev.cronls.settings;

import java.util.Locale;

/** Whether a crontab's jobs have a user column: those of a system crontab do. */
public enum Kind {
  USER,
  SYSTEM;

  /** The name used in settings and output. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
