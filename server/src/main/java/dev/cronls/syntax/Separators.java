package dev.cronls.syntax;

import dev.cronls.dialect.Quirk;
import dev.cronls.text.Edit;
import dev.cronls.text.Fix;
import dev.cronls.text.Span;
import java.util.List;

/** Checks the blanks round and between fields, for the schedulers that are strict about them. */
final class Separators {
  private Separators() {}

  static void checkOuter(Draft draft, WordSpans words) {
    if (words.count() > 0
        && (draft.has(Quirk.REFUSES_OUTER_BLANKS)
            || draft.has(Quirk.ODD_BLANKS_DISPUTED)
            || (draft.has(Quirk.REFUSES_BLANKS_ROUND_MACRO) && words.initial(0) == '@'))) {
      checkOuter(draft, new Span(0, draft.start));
      checkOuter(draft, new Span(draft.end, draft.text.length()));
    }
  }

  private static void checkOuter(Draft draft, Span blanks) {
    // A look-alike among them is reported as what it is.
    if (blanks.isEmpty() || !WordSpans.trim(draft.typed, blanks.start(), blanks.end()).isEmpty()) {
      return;
    }
    String fault = "There is a blank or a line break outside the schedule, ";
    List<Fix> fixes = List.of(Fix.offer("Remove the blank", Edit.delete(blanks)));
    if (draft.has(Quirk.ODD_BLANKS_DISPUTED)) {
      draft.warn(Problem.INVALID_FIELD, blanks, fault + disputed(draft) + " Remove it.", fixes);
    } else {
      draft.invalidField(blanks, fault + "so " + draft.refusal() + ". Remove it.", fixes);
    }
  }

  static void checkSeparators(Draft draft, WordSpans words, int count) {
    boolean disputed = draft.has(Quirk.ODD_BLANKS_DISPUTED);
    if (!disputed && !draft.has(Quirk.REFUSES_TABS)) {
      return;
    }
    for (int i = 1; i < count; i++) {
      int gap = words.end(i - 1);
      if (draft.text.charAt(gap) == ' ' || draft.text.lastIndexOf(' ', words.start(i)) >= gap) {
        continue;
      }
      Span blanks = words.gapBefore(i);
      String what = draft.text.charAt(gap) == '\t' ? "a tab" : "a line break";
      if (disputed) {
        draft.warn(
            Problem.INVISIBLE_CHARACTER,
            blanks,
            "The schedule holds " + what + ", " + disputed(draft) + " Write a plain space.",
            List.of(Fix.safe("Replace it with a plain space", new Edit(blanks, " "))));
      } else {
        LookAlikes.report(draft, List.of(blanks), what, " ");
      }
    }
  }

  private static String disputed(Draft draft) {
    return "which the validator of " + draft.name() + " refuses.";
  }
}
