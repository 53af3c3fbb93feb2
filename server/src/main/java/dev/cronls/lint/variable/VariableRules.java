package dev.cronls.lint.variable;

import dev.cronls.lint.Rule;
import java.util.List;

/** The rules of this package. */
public final class VariableRules {
  public static final List<Rule> ALL =
      List.of(
          new InvalidAssignment(),
          new LiteralValue(),
          new UnknownTimeZone(),
          new IgnoredTimeZone());

  private VariableRules() {}
}
