package dev.cronls.text;

import java.util.Locale;

/** How much a finding matters, least first. */
public enum Severity {
  OFF,
  HINT,
  INFO,
  WARNING,
  ERROR;

  /** The name used in settings and output. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Whether a file with such a finding is not correct. */
  public boolean isFault() {
    return this == WARNING || this == ERROR;
  }
}
