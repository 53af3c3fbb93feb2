package dev.cronls.lint;

import dev.cronls.lint.Page.Example;
import dev.cronls.text.Severity;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;

/** Writes the rules' pages in Markdown, for {@code docs/rules} and {@code cronls rule}. */
public final class RulePages {
  private static final Pattern LONG_LINE = Pattern.compile("(?m)^(.{100}).{40,}$");

  private RulePages() {}

  public static String page(Rule rule) {
    Page page = rule.page();
    StringBuilder text = new StringBuilder("# " + rule.code() + "\n\n" + page.summary() + "\n\n");
    text.append(
        rule.severity() == Severity.OFF
            ? "Off by default, and always offered as a code action."
            : "Default severity: " + rule.severity().word() + ".");
    for (Example example : page.examples()) {
      text.append("\n\n## Wrong").append(file(example, example.wrongPath(), example.wrong()));
      text.append("\n\n## Right").append(file(example, example.rightPath(), example.right()));
    }
    text.append("\n\n## Why\n\n").append(page.why());
    text.append("\n\n## When to ignore\n\n").append(page.whenToIgnore());
    text.append("\n\nTo silence it for one line, write `# cronls: disable=").append(rule.code());
    return text.append("` above that line.\n").toString();
  }

  public static List<Rule> sorted() {
    return Rules.all().stream().sorted(Comparator.comparing(Rule::code)).toList();
  }

  private static String file(Example example, String path, String text) {
    String name = path.equals("crontab") ? "" : ", in `" + path + "`";
    String daemon = example.dialect().equals("auto") ? "" : ", on `" + example.dialect() + "`";
    String shown =
        LONG_LINE
            .matcher(
                text.replace("\r", "<CR>").replace("\uFEFF", "<BOM>").replace("\u00A0", "<NBSP>"))
            .replaceAll("$1 ...");
    String ending = shown.endsWith("\n") ? "" : "<end of file>\n";
    return name + daemon + "\n\n```\n" + shown + ending + "```";
  }
}
