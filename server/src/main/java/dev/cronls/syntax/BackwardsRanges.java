package dev.cronls.syntax;

import dev.cronls.dialect.Construct;
import dev.cronls.dialect.FieldKind;
import dev.cronls.dialect.Quirk;
import dev.cronls.text.Severity;

/** Resolves a range whose end comes before its start, on which schedulers differ most. */
final class BackwardsRanges {
  private BackwardsRanges() {}

  static void resolve(FieldReader field, Item item, int from, int to) {
    Draft draft = field.draft;
    boolean cyclic = field.kind != FieldKind.YEAR;
    int distance = Math.floorMod(to - from, field.spec.cycle());
    if (!cyclic || !draft.has(Construct.WRAPPED_RANGE)) {
      boolean unchecked = item.step() != null && draft.has(Quirk.STEPPED_BACKWARDS_RANGE_IS_EMPTY);
      if (cyclic && draft.grammar.leavesOpen(Construct.WRAPPED_RANGE)) {
        draft.doubt(Doubt.UNDOCUMENTED);
        field.select(from, distance, item.stepSize());
        report(
            field,
            item,
            Severity.WARNING,
            "and " + draft.name() + " does not document whether it wraps round");
      } else if (unchecked
          && cyclic
          && field.isAlone(item)
          && field.kind != FieldKind.DAY_OF_WEEK) {
        report(
            field,
            item,
            Severity.ERROR,
            "which " + draft.name() + " lets through its checks and then crashes on");
      } else if (unchecked || draft.has(Quirk.BACKWARDS_RANGE_IS_EMPTY)) {
        report(
            field,
            item,
            Severity.WARNING,
            "so it selects nothing: " + draft.name() + " does not wrap round");
      } else {
        boolean seven =
            to == 0 && draft.has(Quirk.SEVEN_BECOMES_ZERO) && field.kind == FieldKind.DAY_OF_WEEK;
        report(
            field,
            item,
            Severity.ERROR,
            (seven ? "as Sunday counts as 0, " : "") + "so " + draft.refusal());
      }
    } else if (losesCount(field, item, from)) {
      String meant = Repairs.spelledOut(field, item);
      draft.misread(
          item.span(),
          draft.name()
              + " miscounts the step of a range that wraps round, so "
              + draft.quote(item.span())
              + " selects other values of "
              + field.where()
              + " than it seems to."
              + Repairs.advice(meant),
          Repairs.write(item.span(), meant));
    } else if (item.stepSize() == 1 && draft.has(Quirk.WRAPPED_RANGE_STARTS_EARLY)) {
      startEarly(field, item, from, distance);
    } else {
      field.select(from, distance, item.stepSize());
    }
  }

  private static boolean losesCount(FieldReader field, Item item, int from) {
    if (item.step() == null) {
      return false;
    }
    Draft draft = field.draft;
    return (field.kind == FieldKind.DAY_OF_WEEK && draft.has(Quirk.WEEKDAY_STEP_NEEDS_RANGE))
        || (field.kind == FieldKind.HOUR && from > field.kind.max())
        || (item.stepSize() > 1
            && field.spec.min() > 0
            && draft.has(Quirk.WRAPPED_RANGE_STARTS_EARLY));
  }

  private static void startEarly(FieldReader field, Item item, int from, int distance) {
    field.select(from - 1, distance + 1, 1);
    if (distance + 1 < field.spec.cycle()) {
      int extra = field.spec.valueOf(from - 1);
      String name =
          field.kind.names().isEmpty()
              ? field.kind.label() + " " + extra
              : field.kind.fullName(extra);
      String meant = Repairs.spelledOut(field, item);
      field.draft.surprise(
          item.span(),
          field.draft.name()
              + " starts a range that wraps round one value early, so "
              + field.draft.quote(item.span())
              + " also selects "
              + name
              + "."
              + Repairs.advice(meant),
          Repairs.write(item.span(), meant));
    }
  }

  private static void report(FieldReader field, Item item, Severity severity, String outcome) {
    String meant = Repairs.spelledOut(field, item);
    String advice = meant == null ? " Put the smaller value first." : Repairs.advice(meant);
    String message =
        field.draft.quote(item.span())
            + " runs backwards in "
            + field.where()
            + ", "
            + outcome
            + "."
            + advice;
    field.draft.add(
        new Problem(
            Problem.BACKWARDS_RANGE,
            severity,
            item.span(),
            message,
            Repairs.write(item.span(), meant)));
  }
}
