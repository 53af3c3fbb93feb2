package dev.cronls.ide.completion;

import dev.cronls.dialect.DayRule;
import dev.cronls.dialect.Dialect;
import dev.cronls.dialect.FieldKind;
import dev.cronls.dialect.FieldSpec;
import dev.cronls.dialect.Grammar.Notation;
import dev.cronls.syntax.Doubt;
import dev.cronls.syntax.Problem;
import dev.cronls.syntax.Reading;
import dev.cronls.syntax.Status;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Tries fields out on the parser, in a schedule whose other fields restrict nothing. */
record Probe(Dialect dialect, List<FieldSpec> layout) {
  /** Null if the dialect refuses or misreads them, or they would never run. */
  @Nullable Reading read(Map<FieldKind, String> fields) {
    Notation notation = dialect.grammar().notation();
    Reading reading =
        Reading.of(
            notation == Notation.CALENDAR ? calendar(fields) : inOrder(fields, notation), dialect);
    for (Problem problem : reading.problems()) {
      if (problem.severity().isFault()) {
        return null;
      }
    }
    return reading.status() == Status.NEVER || reading.doubt() == Doubt.UNDOCUMENTED
        ? null
        : reading;
  }

  private String inOrder(Map<FieldKind, String> fields, Notation notation) {
    StringJoiner text =
        notation == Notation.CALL ? new StringJoiner(" ", "cron(", ")") : new StringJoiner(" ");
    boolean marksOneDay = dialect.grammar().dayRule() == DayRule.ONE_IS_QUESTION_MARK;
    String weekday = fields.get(FieldKind.DAY_OF_WEEK);
    FieldKind open = weekday == null ? FieldKind.DAY_OF_WEEK : FieldKind.DAY_OF_MONTH;
    boolean needsMark = marksOneDay && !fields.containsValue("?");
    // A layout that is short of the usual one may be at fault by itself.
    List<FieldSpec> usual = dialect.grammar().usualLayout();
    for (FieldSpec spec : layout.size() < usual.size() ? usual : layout) {
      text.add(fields.getOrDefault(spec.kind(), needsMark && spec.kind() == open ? "?" : "*"));
    }
    return text.toString();
  }

  private static String calendar(Map<FieldKind, String> fields) {
    String weekdays = fields.get(FieldKind.DAY_OF_WEEK);
    return (weekdays == null ? "" : weekdays + " ")
        + joined(fields, "-", FieldKind.YEAR, FieldKind.MONTH, FieldKind.DAY_OF_MONTH)
        + " "
        + joined(fields, ":", FieldKind.HOUR, FieldKind.MINUTE, FieldKind.SECOND);
  }

  private static String joined(
      Map<FieldKind, String> fields, String separator, FieldKind... kinds) {
    StringJoiner text = new StringJoiner(separator);
    for (FieldKind kind : kinds) {
      text.add(fields.getOrDefault(kind, "*"));
    }
    return text.toString();
  }
}
