package dev.cronls.lint;

import dev.cronls.document.EmbeddedSchedule;
import dev.cronls.document.Placement;
import dev.cronls.text.Edit;
import dev.cronls.text.Fix;
import dev.cronls.text.Severity;
import dev.cronls.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** One thing to tell the user. Its fixes are worked out only when someone asks for them. */
public record Finding(
    String code, Severity severity, Span span, String message, Supplier<List<Fix>> fixSource) {

  public List<Fix> fixes() {
    return fixSource.get();
  }

  Finding withSeverity(Severity other) {
    return new Finding(code, other, span, message, fixSource);
  }

  /** This finding of a line or a string, in the offsets of the document. */
  Finding placed(Placement placement) {
    return new Finding(
        code, severity, placement.toDocument(span), message, () -> place(fixes(), placement));
  }

  /** This finding, already placed, with the fixes that its rule makes outside the string. */
  Finding withFixesAround(EmbeddedSchedule site) {
    Rule rule = Rules.byCode(code);
    Supplier<List<Fix>> all =
        () -> {
          List<Fix> fixes = new ArrayList<>(rule == null ? List.of() : rule.fixesInDocument(site));
          fixes.addAll(fixes());
          return fixes;
        };
    return new Finding(code, severity, span, message, all);
  }

  /** Fixes of a line or a string, in the offsets of the document, less those it cannot hold. */
  public static List<Fix> place(List<Fix> fixes, Placement placement) {
    List<Fix> placed = new ArrayList<>();
    for (Fix fix : fixes) {
      List<Edit> edits = placement.toDocument(fix.edits());
      if (edits != null) {
        placed.add(fix.withEdits(edits));
      }
    }
    return placed;
  }
}
