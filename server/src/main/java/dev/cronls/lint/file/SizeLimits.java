package dev.cronls.lint.file;

import dev.cronls.describe.Words;
import dev.cronls.dialect.Daemon;
import dev.cronls.dialect.Daemon.Trait;
import dev.cronls.document.Assignment;
import dev.cronls.document.Crontab;
import dev.cronls.lint.Report;
import dev.cronls.settings.Kind;
import dev.cronls.text.Span;

/** Finds where a crontab grows past what its daemon reads. */
final class SizeLimits {
  private SizeLimits() {}

  static void check(Crontab crontab, Report report) {
    Daemon daemon = crontab.setup().daemon();
    Daemon.Limits limits = daemon.limits();
    // The empty line after the final newline is not one of the file's.
    int lines = crontab.lines().size() - (crontab.text().endsWith("\n") ? 1 : 0);
    if (lines > limits.lines()) {
      add(
          crontab,
          limits.lines(),
          Words.count(limits.lines(), "line"),
          "ignores the whole file",
          report);
      return;
    }
    boolean exemptsRoot = daemon.has(Trait.ROOT_HAS_NO_LIMIT);
    if (lines <= Math.min(limits.jobs(), limits.variables())
        || crontab.kind().value() == Kind.SYSTEM
        || (exemptsRoot && crontab.context().origin().fileName().equals("root"))) {
      return;
    }
    String outcome =
        exemptsRoot ? "reads no further, unless the crontab is root's" : "does not load them all";
    int jobs = 0;
    int variables = 0;
    for (int i = 0; i < lines; i++) {
      jobs += crontab.job(i) == null ? 0 : 1;
      variables += crontab.lines().get(i) instanceof Assignment ? 1 : 0;
      if (jobs > limits.jobs() || variables > limits.variables()) {
        String limit =
            jobs > limits.jobs()
                ? Words.count(limits.jobs(), "job")
                : Words.count(limits.variables(), "variable");
        add(crontab, i, limit, outcome, report);
        return;
      }
    }
  }

  private static void add(Crontab crontab, int index, String limit, String outcome, Report report) {
    report.add(
        Span.at(crontab.spanOf(index).start()),
        "Here the file goes past "
            + limit
            + ", so "
            + crontab.setup().dialect().name()
            + " "
            + outcome
            + ". Split it up.");
  }
}
