package dev.cronls.syntax;

import dev.cronls.dialect.Construct;
import dev.cronls.dialect.FieldKind;
import dev.cronls.dialect.FieldSpec;
import dev.cronls.dialect.Quirk;
import dev.cronls.text.Span;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Resolves a value or a range, with any step. */
final class Ranges {

  private Ranges() {}

  static void resolve(FieldReader field, Item item) {
    Token first = Objects.requireNonNull(item.first());
    Token last = item.last();
    // Not short-circuited: each end may have a fault of its own.
    boolean startSpelt = Values.checkSpelling(field, first);
    boolean endSpelt = last == null || Values.checkSpelling(field, last);
    if (!startSpelt || !endSpelt) {
      return;
    }
    if (last != null
        && first.isName() != last.isName()
        && field.draft.has(Quirk.REFUSES_MIXED_RANGE)) {
      reportMixed(field, item);
    } else if (!isInRange(field, item, first, last)) {
      return;
    } else if (item.step() != null
        && first.isName()
        && field.draft.has(Quirk.STEP_AFTER_NAME_IGNORED)
        && (last == null || item.stepSize() != 1)) {
      ignoreStep(field, item, " after a name");
    } else if (last != null) {
      resolveRange(field, item, first, last);
    } else if (item.step() == null) {
      field.select(Values.numberOf(field, first), 0, 1);
    } else {
      resolveOpenStep(field, item, first);
    }
  }

  private static boolean isInRange(
      FieldReader field, Item item, Token first, @Nullable Token last) {
    FieldSpec spec = field.spec;
    boolean startFits = spec.allows(first.number());
    boolean endFits = last == null || spec.allows(last.number());
    if (startFits && endFits) {
      return true;
    }
    Draft draft = field.draft;
    if (last != null && draft.has(Quirk.RANGE_END_UNCHECKED) && item.stepSize() > 0) {
      int distance = last.number() - first.number();
      if (distance < 0 || (startFits && spec.allows(last.number() - distance % item.stepSize()))) {
        if (distance >= 0) {
          String top = String.valueOf(spec.max());
          draft.surprise(
              last.span(),
              outside(field, last)
                  + " accepts it only because no step lands beyond "
                  + top
                  + "."
                  + Repairs.advice(top),
              Repairs.write(last.span(), top));
        }
        return true;
      }
    }
    if (last != null
        && draft.has(Quirk.WRAPPED_RANGE_UNCHECKED)
        && foldsIn(spec, item, first, last)) {
      Token stray = startFits ? last : first;
      draft.surprise(
          stray.span(),
          outside(field, stray)
              + " counts on round the field, because the range wraps. Write "
              + Values.allowed(field)
              + ".",
          Repairs.outOfRange(field, item, stray));
      return true;
    }
    if (passesInSilence(field, item, first, last)) {
      Token stray = startFits && last != null ? last : first;
      draft.misread(
          stray.span(),
          outside(field, stray)
              + " accepts it in silence, and runs the job at other times or never. Write "
              + Values.allowed(field)
              + ".",
          Repairs.outOfRange(field, item, stray));
      return false;
    }
    if (!startFits) {
      Values.reportOutOfRange(field, item, first);
    }
    if (last != null && !endFits) {
      Values.reportOutOfRange(field, item, last);
    }
    return false;
  }

  /** Whether a backwards range ends within the field's second round. */
  private static boolean foldsIn(FieldSpec spec, Item item, Token first, Token last) {
    int distance = Math.floorMod(last.number() - first.number(), spec.cycle());
    return first.number() > last.number()
        && item.stepSize() > 0
        && first.number() + distance - distance % item.stepSize() - spec.cycle() <= spec.max();
  }

  private static boolean passesInSilence(
      FieldReader field, Item item, Token first, @Nullable Token last) {
    Draft draft = field.draft;
    boolean endsBeyond = (last == null ? first : last).number() > field.spec.max();
    // `61/5` stands for `61-59/5`, which is backwards and so is never checked.
    boolean openStep =
        last == null
            && item.step() != null
            && item.stepSize() > 0
            && draft.has(Construct.OPEN_STEP);
    return endsBeyond
        ? openStep && draft.has(Quirk.RANGE_END_UNCHECKED)
        : draft.has(Quirk.RANGE_START_UNCHECKED);
  }

  private static String outside(FieldReader field, Token token) {
    return field.draft.quote(token.span())
        + " is outside "
        + field.where()
        + ". "
        + field.draft.name();
  }

  private static void resolveOpenStep(FieldReader field, Item item, Token first) {
    Draft draft = field.draft;
    boolean weekday = field.kind == FieldKind.DAY_OF_WEEK;
    if (draft.has(Quirk.OPEN_STEP_IGNORED)
        || (weekday && draft.has(Quirk.WEEKDAY_STEP_NEEDS_RANGE))) {
      ignoreStep(field, item, " after a single value");
      return;
    }
    boolean accepted =
        draft.has(Construct.OPEN_STEP)
            || Support.require(field, item, Construct.OPEN_STEP, Repairs.closedStep(field, item));
    if (accepted && Steps.check(field, item)) {
      int from = Values.numberOf(field, first);
      if (from > field.spec.starLast()
          || (weekday && from == Values.LATE_SUNDAY && first.isName())) {
        ignoreStep(field, item, " after the field's last value");
      } else {
        field.select(from, field.spec.starLast() - from, item.stepSize());
      }
    }
  }

  private static void resolveRange(FieldReader field, Item item, Token first, Token last) {
    if (!Steps.check(field, item)) {
      return;
    }
    Draft draft = field.draft;
    int from = Values.numberOf(field, first);
    int to = Values.numberOf(field, last);
    if (field.kind == FieldKind.DAY_OF_WEEK) {
      if (from == Values.LATE_SUNDAY && to < from && draft.has(Quirk.SUNDAY_ENDS_WEEK)) {
        from = 0;
      } else if (from == 0
          && to == 0
          && first.number() == 0
          && last.number() == Values.LATE_SUNDAY) {
        String meant = Repairs.spelledOut(field, item);
        draft.surprise(
            item.span(),
            draft.name()
                + " turns weekday 7 into 0, so "
                + draft.quote(item.span())
                + " is Sunday alone."
                + Repairs.advice(meant),
            Repairs.write(item.span(), meant));
      }
    }
    if (from <= to) {
      field.select(from, to - from, item.stepSize());
    } else {
      BackwardsRanges.resolve(field, item, from, to);
    }
  }

  private static void ignoreStep(FieldReader field, Item item, String when) {
    Draft draft = field.draft;
    field.resolve(
        new Item(item.form(), item.start(), item.baseEnd(), item.first(), item.last(), null));
    String meant = Repairs.spelledOut(field, item);
    String read = draft.quote(new Span(item.start(), item.baseEnd()));
    draft.surprise(
        Steps.withSlash(item),
        draft.name()
            + " ignores a step"
            + when
            + ", so in "
            + field.where()
            + " "
            + draft.quote(item.span())
            + " is just "
            + read
            + "."
            + Repairs.advice(meant),
        Repairs.write(item.span(), meant));
  }

  private static void reportMixed(FieldReader field, Item item) {
    Draft draft = field.draft;
    String meant = Repairs.spelledOut(field, item);
    draft.invalidField(
        item.span(),
        draft.quote(item.span())
            + " mixes a name and a number in "
            + field.where()
            + ", so "
            + draft.refusal()
            + "."
            + Repairs.advice(meant),
        Repairs.write(item.span(), meant));
  }
}
