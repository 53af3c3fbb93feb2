package dev.cronls.lint.syntax;

import dev.cronls.lint.Page;
import dev.cronls.lint.Page.Example;
import dev.cronls.lint.Rule;
import dev.cronls.text.Severity;

final class NotPortable implements Rule {
  @Override
  public String code() {
    return "not-portable";
  }

  @Override
  public Severity severity() {
    return Severity.WARNING;
  }

  @Override
  public Page page() {
    return Page.of(
        "The daemon is not known, and the common ones read this differently.",
        "With no dialect set, cronls reads a file as both Debian cron and cronie do. Where"
            + " those two differ it warns. Where only BusyBox or macOS differs it gives a hint.",
        "When the file is for one daemon. Say which, with `# cronls: dialect=cronie` or the"
            + " `dialect` setting, and the checks become exact.",
        Example.ofLines(
            "0~30 4 * * * /usr/local/bin/report",
            "# cronls: dialect=cronie\n0~30 4 * * * /usr/local/bin/report"));
  }
}
