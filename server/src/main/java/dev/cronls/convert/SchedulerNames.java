package dev.cronls.convert;

import dev.cronls.describe.Words;
import dev.cronls.dialect.Dialect;

/** Schedulers' names in sentences. */
final class SchedulerNames {
  private SchedulerNames() {}

  /** A product keeps its own case, as systemd does; a common noun takes a capital. */
  static String atSentenceStart(Dialect dialect) {
    return dialect.isGeneric() ? Words.capitalized(dialect.name()) : dialect.name();
  }
}
