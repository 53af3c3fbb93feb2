package dev.cronls.lint.meaning;

import dev.cronls.lint.Rule;
import java.util.List;

/** The rules of this package. */
public final class MeaningRules {
  public static final List<Rule> ALL = List.of();

  private MeaningRules() {}
}
