package dev.cronls.cli.files;

import dev.cronls.settings.Origin;
import java.util.Locale;
import java.util.Set;

/** Tells a crontab by its name, for when a whole folder is searched. */
final class CrontabNames {
  /** Endings that leave a file what the rest of its name says. */
  private static final Set<String> NEUTRAL_ENDINGS =
      Set.of(
          "txt",
          "conf",
          "cfg",
          "tab",
          "template",
          "tpl",
          "tmpl",
          "j2",
          "jinja",
          "jinja2",
          "erb",
          "epp",
          "in",
          "example",
          "sample",
          "dist",
          "default",
          "local",
          "docker",
          "root",
          "user",
          "system",
          "dev",
          "development",
          "stg",
          "stage",
          "staging",
          "prod",
          "production");

  private CrontabNames() {}

  /** How much a name says. */
  enum Verdict {
    NO,
    /** Such a name is as often that of a job's script or settings, so the text must decide. */
    PERHAPS,
    YES
  }

  static Verdict judge(Origin origin) {
    String name = origin.fileName().toLowerCase(Locale.ROOT);
    if (name.startsWith("readme") || name.endsWith(".md") || name.endsWith("~")) {
      return Verdict.NO;
    }
    if (origin.isIn("cron.d")) {
      return name.startsWith(".") ? Verdict.NO : Verdict.YES;
    }
    int dot = name.lastIndexOf('.');
    while (dot > 0 && NEUTRAL_ENDINGS.contains(name.substring(dot + 1))) {
      name = name.substring(0, dot);
      dot = name.lastIndexOf('.');
    }
    String ending = name.substring(dot + 1);
    if (ending.contains("crontab")
        || ending.equals("cronjobs")
        || (dot < 0 ? origin.isInSpool() : ending.equals("cron"))) {
      return Verdict.YES;
    }
    boolean hasWord = ("-" + ending.replace('_', '-') + "-").contains("-cron-");
    return hasWord ? Verdict.PERHAPS : Verdict.NO;
  }
}
