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
          "stage",
          "staging",
          "prod",
          "production");

  private CrontabNames() {}

  static boolean isCrontab(Origin origin) {
    String name = origin.fileName().toLowerCase(Locale.ROOT);
    if (name.startsWith("readme") || name.endsWith(".md") || name.endsWith("~")) {
      return false;
    }
    if (origin.isIn("cron.d")) {
      return !name.startsWith(".");
    }
    int dot = name.lastIndexOf('.');
    while (dot > 0 && NEUTRAL_ENDINGS.contains(name.substring(dot + 1))) {
      name = name.substring(0, dot);
      dot = name.lastIndexOf('.');
    }
    String ending = name.substring(dot + 1);
    return ending.contains("crontab")
        || ending.equals("cron")
        || ending.equals("cronjobs")
        || ending.endsWith("-cron")
        || ending.endsWith("_cron")
        || (dot < 0 && origin.isInSpool());
  }
}
