package dev.cronls.lint;

import dev.cronls.lint.command.CommandRules;
import dev.cronls.lint.embedded.EmbeddedRules;
import dev.cronls.lint.file.FileRules;
import dev.cronls.lint.meaning.MeaningRules;
import dev.cronls.lint.syntax.SyntaxRules;
import dev.cronls.lint.variable.VariableRules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Every rule, gathered from each group's own list. */
public final class Rules {
  private static final Map<String, Rule> BY_CODE = new LinkedHashMap<>();

  static {
    for (List<Rule> group :
        List.of(
            SyntaxRules.ALL,
            MeaningRules.ALL,
            CommandRules.ALL,
            VariableRules.ALL,
            FileRules.ALL,
            EmbeddedRules.ALL)) {
      for (Rule rule : group) {
        BY_CODE.put(rule.code(), rule);
      }
    }
  }

  private Rules() {}

  public static List<Rule> all() {
    return new ArrayList<>(BY_CODE.values());
  }

  public static Set<String> codes() {
    return Collections.unmodifiableSet(BY_CODE.keySet());
  }

  /** Only the user can say what a schedule was meant to mean, so no fix of that is safe. */
  static boolean mayHaveSafeFix(String code) {
    Rule rule = byCode(code);
    return rule == null || !MeaningRules.ALL.contains(rule);
  }

  public static @Nullable Rule byCode(String code) {
    return BY_CODE.get(code);
  }
}
