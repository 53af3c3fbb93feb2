package dev.cronls.syntax;

import java.util.Locale;

/** What can be said about when an expression runs. */
public enum Status {
  SCHEDULED,
  NEVER,
  AT_STARTUP,
  INVALID,
  /** See {@link Doubt} for why. */
  UNDETERMINED;

  /** The name in the protocol and in output. */
  public String word() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
