package dev.cronls.syntax;

import dev.cronls.dialect.Dialect;
import dev.cronls.dialect.Dialects;
import dev.cronls.dialect.FieldKind;
import dev.cronls.dialect.FieldSpec;
import dev.cronls.dialect.Quirk;
import dev.cronls.schedule.Comparison;
import dev.cronls.schedule.Recurrence;
import dev.cronls.schedule.Schedule;
import dev.cronls.text.Ascii;
import dev.cronls.text.Edit;
import dev.cronls.text.Fix;
import dev.cronls.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Explains a wrong number of fields as one fault, whatever it does to each field. */
final class Miscount {
  private Miscount() {}

  static void report(Draft draft, WordSpans words, int count) {
    List<FieldSpec> usual = draft.grammar.usualLayout();
    int template = words.firstTemplate(count);
    if (template >= 0) {
      // It may stand for several fields, so only those before it have a known place.
      Fields.readAs(draft, words, draft.grammar.layouts().size() == 1 ? template : 0, usual);
      draft.doubt(Doubt.TEMPLATE);
      return;
    }
    // The fields are still read, for hover and completion.
    Draft quiet = Draft.trial(draft.text, draft.dialect);
    Fields.readAs(quiet, words, count, usual);
    draft.fields.addAll(quiet.fields);
    if (count == 0) {
      draft.error(
          Problem.FIELD_COUNT,
          draft.span(),
          "The schedule is empty. " + needs(draft) + ".",
          List.of());
    } else if (draft.isTrial || !reportSplitField(draft, words, count)) {
      reportCount(draft, words, count);
    }
  }

  private static void reportCount(Draft draft, WordSpans words, int count) {
    Span all = words.span(0).through(words.span(count - 1));
    int most = 0;
    for (List<FieldSpec> layout : draft.grammar.layouts()) {
      most = Math.max(most, layout.size());
    }
    List<Dialect> others = draft.isTrial ? List.of() : Foreign.acceptingFields(all.in(draft.text));
    if (count > most && draft.dialect.daemon() != null && !others.isEmpty()) {
      Foreign.reportExtraFields(draft, words, count, others);
      return;
    }
    String found = count == WordSpans.MOST ? "far more" : String.valueOf(count);
    String message = needs(draft) + ", but this has " + found + ".";
    if (count > most && !others.isEmpty()) {
      message += " It is written as for " + Support.names(others) + ".";
    }
    Span span = count > most && others.isEmpty() ? words.span(most).through(all) : all;
    draft.error(
        Problem.FIELD_COUNT,
        span,
        message,
        draft.isTrial ? List.of() : fixes(draft, words, count, all));
  }

  /** "Quartz needs 6 fields (second, ...) or 7". */
  static String needs(Draft draft) {
    StringJoiner labels = new StringJoiner(", ", " fields (", ")");
    List<List<FieldSpec>> layouts = draft.grammar.layouts();
    for (FieldSpec spec : layouts.get(0)) {
      labels.add(spec.kind().label());
    }
    StringBuilder needs =
        new StringBuilder(draft.name() + " needs " + layouts.get(0).size() + labels);
    for (int i = 1; i < layouts.size() && !draft.has(Quirk.SHORT_LAYOUT_DISPUTED); i++) {
      needs.append(" or ").append(layouts.get(i).size());
    }
    return needs.toString();
  }

  private static List<Fix> fixes(Draft draft, WordSpans words, int count, Span all) {
    String typed = all.in(draft.text);
    List<FieldSpec> usual = draft.grammar.usualLayout();
    List<Fix> fixes = new ArrayList<>();
    if (count < usual.size()) {
      if (offer(draft, fixes, all, "Put a space before each `*`", separated(typed))) {
        return fixes;
      }
      if (count == usual.size() - 1 && usual.get(0).kind() == FieldKind.SECOND) {
        offerAsConversion(
            draft, fixes, all, "Add the second field, to run on the minute", "0 " + typed);
      } else {
        String missing =
            count == usual.size() - 1
                ? "the " + usual.get(count).kind().label() + " field"
                : "the missing fields";
        offer(
            draft, fixes, all, "Add `*` for " + missing, typed + " *".repeat(usual.size() - count));
      }
    } else {
      if (words.get(0).equals("0") && usual.get(0).kind() != FieldKind.SECOND) {
        offerAsConversion(
            draft,
            fixes,
            all,
            "Remove the leading seconds field",
            draft.text.substring(words.start(1), all.end()));
      }
      if (words.get(count - 1).equals("*")) {
        offer(
            draft,
            fixes,
            all,
            "Remove the last `*`",
            draft.text.substring(all.start(), words.end(count - 2)));
      }
    }
    return fixes;
  }

  /** Splits fields that have run together, as in {@code 0/5****}. */
  private static String separated(String typed) {
    StringBuilder spaced = new StringBuilder();
    for (int i = 0; i < typed.length(); i++) {
      boolean joined =
          i > 0
              && typed.charAt(i) == '*'
              && (typed.charAt(i - 1) == '*' || Ascii.isDigit(typed.charAt(i - 1)));
      spaced.append(joined ? " " : "").append(typed.charAt(i));
    }
    return spaced.toString();
  }

  private static boolean offer(
      Draft draft, List<Fix> fixes, Span span, String title, String fields) {
    String settled = settled(draft, fields);
    return settled != null && fixes.add(Fix.offer(title, new Edit(span, settled)));
  }

  /**
   * Offers fields that are moved as typed, unless they would then mean something other than they do
   * to a scheduler that accepts them now, as weekday numbers may.
   */
  private static void offerAsConversion(
      Draft draft, List<Fix> fixes, Span span, String title, String fields) {
    String settled = settled(draft, fields);
    if (settled == null) {
      return;
    }
    Schedule result = Fields.trial(settled, draft.dialect).schedule;
    String typed = span.in(draft.text);
    boolean isOrdinary = Fields.trial(typed, Dialects.CRONTAB).faults == 0;
    for (Dialect source : isOrdinary ? List.of(Dialects.CRONTAB) : Foreign.acceptingFields(typed)) {
      if (Fields.trial(typed, source).schedule instanceof Recurrence meant
          && result instanceof Recurrence moved
          && !Comparison.same(meant, moved)) {
        return;
      }
    }
    fixes.add(Fix.offer(title, new Edit(span, settled)));
  }

  /** The fields with any {@code ?} as the dialect wants it, or null if they still have a fault. */
  static @Nullable String settled(Draft draft, String fields) {
    List<Edit> marks = new ArrayList<>();
    for (Problem problem : Fields.trial(fields, draft.dialect).problems()) {
      if (problem.fixes().size() == 1
          && (problem.code().equals(Problem.QUESTION_MARK) || problem.fixes().get(0).safe())) {
        Edit mark = problem.fixes().get(0).edits().get(0);
        marks.removeIf(other -> other.span().overlaps(mark.span()));
        marks.add(mark);
      }
    }
    String settled = Edit.apply(fields, marks);
    Draft trial = Fields.trial(settled, draft.dialect);
    return trial.invalid || trial.doubt == Doubt.MISREAD ? null : settled;
  }

  static void reportDisputed(Draft draft, WordSpans words, int count) {
    Span last = words.span(count - 1);
    String label = draft.grammar.usualLayout().get(count).kind().label();
    draft.warn(
        Problem.FIELD_COUNT,
        words.span(0).through(last),
        "There is no "
            + label
            + " field. The guide to "
            + draft.name()
            + " calls it optional, but deployment tools demand it. Add `*`.",
        List.of(Fix.offer("Add `*` for the " + label + " field", Edit.insert(last.end(), " *"))));
  }

  /** The blanks to remove from {@code 0, 30} or {@code 9 - 17}, if that leaves valid fields. */
  static List<Edit> joins(Draft draft, WordSpans words, int count) {
    List<Edit> joins = new ArrayList<>();
    for (int i = 1; i < count; i++) {
      if (",-/".indexOf(draft.text.charAt(words.end(i - 1) - 1)) >= 0
          || ",-/".indexOf(words.initial(i)) >= 0) {
        joins.add(Edit.delete(words.gapBefore(i)));
      }
    }
    String joined =
        Edit.apply(draft.text.substring(0, words.end(count - 1)), joins).substring(words.start(0));
    return joins.isEmpty() || Fields.trial(joined, draft.dialect).invalid ? List.of() : joins;
  }

  private static boolean reportSplitField(Draft draft, WordSpans words, int count) {
    List<Edit> joins = joins(draft, words, count);
    if (joins.isEmpty()) {
      return false;
    }
    draft.error(
        Problem.FIELD_COUNT,
        joins.get(0).span(),
        "A blank ends a field, so "
            + draft.name()
            + " finds "
            + count
            + " fields here. Put no blank inside a list or a range.",
        List.of(new Fix("Remove the blanks inside the field", joins, false)));
    return true;
  }
}
