package dev.cronls.lint;

import dev.cronls.Sample;
import dev.cronls.dialect.Dialects;
import java.util.stream.Collectors;

/** Files that hold one schedule, for any dialect. */
public final class Schedules {
  private Schedules() {}

  /** A crontab job for a daemon; for another scheduler, a YAML string that a directive marks. */
  public static Sample sample(String dialect, String marked) {
    return Dialects.byId(dialect).daemon() != null
        ? Sample.ofLines(marked + " /bin/job").on(dialect)
        : Sample.ofLines("# cronls: dialect=" + dialect, "when: \"" + marked + "\"")
            .at("values.yaml");
  }

  /** The schedules and commands of such a file, joined by " + ". The plain command is left out. */
  public static String in(String text) {
    return text.lines()
        .filter(line -> !line.startsWith("#"))
        .map(line -> line.replaceFirst("^when: \"(.*)\"$", "$1").replace(" /bin/job", ""))
        .collect(Collectors.joining(" + "));
  }
}
