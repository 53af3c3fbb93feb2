package dev.cronls.lint;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cronls.Sample;

/** Checks one-line cases, written as a daemon's id and then the text. */
public final class Cases {
  private Cases() {}

  /** In the text, {@code ⏎} is a line break and {@code JOB} a plain schedule. */
  public static Sample sample(String row) {
    String[] parts = row.split(" +", 2);
    return Sample.ofLines(expand(parts[1])).on(parts[0]).at("crontabs/alice");
  }

  /** Checks a row's findings. If it goes on with {@code ⇒}, that is the first fix's result. */
  public static void verify(String row) {
    verify(row, "crontabs/alice");
  }

  public static void verify(String row, String path) {
    String[] sides = row.split(" ⇒ ", -1);
    Sample sample = sample(sides[0]).at(path);
    sample.verify();
    if (sides.length > 1) {
      assertThat(sample.after(sample.findings().get(0).fixes().get(0)))
          .isEqualTo(expand(sides[1]) + "\n");
    }
  }

  private static String expand(String text) {
    return text.replace("JOB", "7 4 * * *").replace('⏎', '\n');
  }
}
