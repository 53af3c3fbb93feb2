package dev.cronls.settings;

import dev.cronls.dialect.Dialect;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** The machine that cronls runs on. Each answer costs a look-up, so it is asked only if needed. */
public interface Machine {
  ZoneId zone();

  /** The cron daemon that is installed, if one is recognised. */
  @Nullable Dialect daemon();
}
