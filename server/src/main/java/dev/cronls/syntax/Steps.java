package dev.cronls.syntax;

import dev.cronls.dialect.FieldKind;
import dev.cronls.dialect.FieldSpec;
import dev.cronls.dialect.Quirk;
import dev.cronls.syntax.Item.Form;
import dev.cronls.text.Edit;
import dev.cronls.text.Fix;
import dev.cronls.text.Span;
import java.util.List;

/** Checks the number after {@code /}. */
final class Steps {
  private Steps() {}

  /** Whether the item's step, if it has one, counts as written. If not, that has been reported. */
  static boolean check(FieldReader field, Item item) {
    Token step = item.step();
    if (step == null) {
      return true;
    }
    Draft draft = field.draft;
    if (field.kind == FieldKind.DAY_OF_WEEK && draft.has(Quirk.REFUSES_WEEKDAY_STEP)) {
      draft.error(
          Problem.UNSUPPORTED_SYNTAX,
          withSlash(item),
          draft.name() + " does not offer steps in " + field.where() + ". List the days.",
          Repairs.write(item.span(), Repairs.spelledOut(field, item)));
      return false;
    }
    if (step.number() == 0) {
      reportZero(field, item);
      return false;
    }
    if (step.length() > 2
        && draft.text.charAt(step.start()) == '0'
        && draft.has(Quirk.REFUSES_THREE_DIGITS)) {
      Values.reportPadding(field, step);
      return false;
    }
    boolean unchecked = item.form() == Form.RANGE && draft.has(Quirk.RANGE_STEP_UNCHECKED);
    int largest = unchecked ? FieldSpec.ANY_STEP : field.spec.largestStep();
    if (step.number() > largest) {
      String first = Repairs.spelledOut(field, item);
      draft.invalidField(
          step.span(),
          "The step "
              + draft.quote(step.span())
              + " is too large for "
              + field.where()
              + ", so "
              + draft.refusal()
              + ". Write at most "
              + Math.min(largest, field.spec.cycle())
              + ": a step starts afresh each time the field comes round.",
          Repairs.write(item.span(), first));
      return false;
    }
    return true;
  }

  private static void reportZero(FieldReader field, Item item) {
    Draft draft = field.draft;
    Span span = withSlash(item);
    String base = item.form() == Form.BARE_STEP ? "*" : "";
    List<Fix> fixes = List.of(Fix.offer("Remove the step", new Edit(span, base)));
    String subject = "The step in " + field.where() + " is 0, ";
    String advice = ". Write 1 or more.";
    boolean weekday = field.kind == FieldKind.DAY_OF_WEEK;
    if (draft.has(Quirk.ZERO_STEP_IS_FIRST_VALUE)
        || (draft.has(Quirk.ZERO_STEP_IGNORED) && !item.isStar())) {
      draft.misread(
          span, subject + "so " + draft.name() + " uses only the first value" + advice, fixes);
    } else if (draft.has(Quirk.ZERO_STEP_IGNORED)
        || (weekday && draft.has(Quirk.WEEKDAY_STEP_NEEDS_RANGE))) {
      draft.misread(span, subject + "which " + draft.name() + " ignores" + advice, fixes);
    } else {
      draft.invalidField(span, subject + "so " + draft.refusal() + advice, fixes);
    }
  }

  static Span withSlash(Item item) {
    return new Span(item.baseEnd(), item.end());
  }
}
