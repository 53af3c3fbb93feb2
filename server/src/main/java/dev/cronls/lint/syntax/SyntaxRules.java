package dev.cronls.lint.syntax;

import dev.cronls.lint.Rule;
import java.util.List;

/** The rules of this package. */
public final class SyntaxRules {
  public static final List<Rule> ALL =
      List.of(
          new InvalidField(),
          new FieldCount(),
          new UnknownMacro(),
          new UnsupportedSyntax(),
          new ForeignSchedule(),
          new MisreadSyntax(),
          new NotPortable(),
          new BackwardsRange(),
          new InvisibleCharacter(),
          new QuestionMark(),
          new ZoneInSchedule());

  private SyntaxRules() {}
}
