package dev.cronls.lint.command;

import dev.cronls.lint.Rule;
import java.util.List;

/** The rules of this package. */
public final class CommandRules {
  public static final List<Rule> ALL = List.of();

  private CommandRules() {}
}
