package dev.cronls.lint.syntax;

import dev.cronls.lint.Page;
import dev.cronls.lint.Page.Example;
import dev.cronls.lint.Rule;
import dev.cronls.text.Severity;

final class InvisibleCharacter implements Rule {
  @Override
  public String code() {
    return "invisible-character";
  }

  @Override
  public Severity severity() {
    return Severity.ERROR;
  }

  @Override
  public Page page() {
    return Page.of(
        "A character looks like plain ASCII, or like nothing, and is not.",
        "Text pasted from a web page or a word processor brings no-break spaces, en dashes"
            + " and byte-order marks. Cron refuses them or reads them as part of a word, and a"
            + " program does not take an en dash for an option.",
        "When the character is part of a name or a message in the command.",
        Example.ofLines(
            "0 9 * * 1\u20135 /usr/local/bin/report", "0 9 * * 1-5 /usr/local/bin/report"));
  }
}
