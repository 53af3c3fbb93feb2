package dev.cronls.syntax;

import dev.cronls.dialect.Construct;
import dev.cronls.dialect.FieldKind;
import dev.cronls.syntax.Item.Form;
import dev.cronls.text.Edit;
import dev.cronls.text.Fix;
import java.util.List;

/** Resolves the items from which the scheduler picks: cronie's {@code ~} and Jenkins' {@code H}. */
final class Picks {
  /** A hashed date stays within the days that every month has. */
  private static final int LAST_HASHED_DATE = 28;

  private Picks() {}

  static void resolve(FieldReader field, Item item) {
    Draft draft = field.draft;
    boolean hashed = item.form() == Form.HASHED;
    Construct construct = hashed ? Construct.HASHED : Construct.RANDOM;
    if (!draft.has(construct)) {
      Support.require(field, item, construct, Repairs.onePick(field, item));
      return;
    }
    Token first = item.first();
    Token last = item.last();
    boolean startFits = first == null || Values.check(field, item, first);
    boolean endFits = last == null || Values.check(field, item, last);
    if (!startFits || !endFits || !Steps.check(field, item)) {
      return;
    }
    int top = hashed && field.kind == FieldKind.DAY_OF_MONTH ? LAST_HASHED_DATE : field.kind.max();
    int from = first == null ? field.spec.min() : first.number();
    int to = last == null ? Math.max(from, top) : last.number();
    if (from > to) {
      String message =
          draft.quote(item.span())
              + " runs backwards in "
              + field.where()
              + ", so "
              + draft.refusal()
              + ". Put the smaller value first.";
      draft.error(Problem.BACKWARDS_RANGE, item.span(), message, List.of());
    } else if (item.stepSize() > to - from + 1) {
      String message =
          "The step is larger than the "
              + (to - from + 1)
              + " values that `H` picks from in "
              + field.where()
              + ", so "
              + draft.refusal()
              + ". Remove it.";
      draft.invalidField(
          Steps.withSlash(item),
          message,
          List.of(Fix.offer("Remove the step", Edit.delete(Steps.withSlash(item)))));
    } else {
      field.select(from, to - from, 1);
      if (from < to) {
        draft.doubt(hashed ? Doubt.HASHED : Doubt.RANDOM);
      }
    }
  }
}
