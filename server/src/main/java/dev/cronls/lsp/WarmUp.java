package dev.cronls.lsp;

import dev.cronls.lint.Analysis;
import dev.cronls.settings.Settings;
import dev.cronls.workspace.FileContext;
import java.time.Instant;

/**
 * Work on a sample, done while the server would otherwise wait, so that real work finds it ready.
 */
final class WarmUp {
  private static final String SAMPLE = "PATH=/usr/bin\n*/15 9-17 * * 1-5 /bin/true > /dev/null\n";

  private WarmUp() {}

  /** Loads the analysis while the other thread sets up the connection. */
  static void beforeTheFirstFile() {
    FileContext file = FileContext.ofUnsaved("crontab", "crontab", Settings.DEFAULTS);
    Analysis.of(SAMPLE, file.context(), Instant.now());
  }
}
