package dev.cronls.syntax;

import dev.cronls.dialect.Construct;
import dev.cronls.dialect.FieldKind;
import dev.cronls.dialect.Quirk;
import dev.cronls.syntax.Item.Form;
import dev.cronls.text.Edit;
import dev.cronls.text.Fix;
import dev.cronls.text.Span;
import java.util.List;

/** Reports the items that no scheduler reads as written. */
final class Malformed {
  private Malformed() {}

  static void report(FieldReader field, Item item) {
    if (item.form() == Form.EMPTY) {
      reportEmpty(field, item);
      return;
    }
    Draft draft = field.draft;
    String meant = Repairs.wellFormed(field, item);
    String advice =
        meant != null
            ? Repairs.advice(meant)
            : " Write " + Values.allowed(field) + ", a range, a list or `*`.";
    Item head = ItemParser.plainPrefix(draft.text, field.spec, item.start(), item.end());
    Span fault = new Span(head == null ? item.start() : head.end(), item.end());
    String message =
        draft.quote(item.span())
            + " is not valid in "
            + field.where()
            + " of "
            + draft.name()
            + "."
            + advice;
    draft.invalidField(fault, message, Repairs.write(item.span(), meant));
  }

  /** A mark such as {@code L} or {@code #} outside the field that it belongs to. */
  static void reportMisplaced(FieldReader field, Item item) {
    boolean weekdays =
        item.form() == Form.LAST_OF_WEEKDAY
            || item.form() == Form.NTH_OF_WEEKDAY
            || item.form() == Form.EVERY_NTH_WEEK;
    FieldKind home = weekdays ? FieldKind.DAY_OF_WEEK : FieldKind.DAY_OF_MONTH;
    field.draft.error(
        Problem.UNSUPPORTED_SYNTAX,
        item.span(),
        field.draft.quote(item.span())
            + " is not valid in "
            + field.where()
            + ": where a scheduler has such a mark, it belongs in the "
            + home.label()
            + " field. Write "
            + Values.allowed(field)
            + ".",
        List.of());
  }

  private static void reportEmpty(FieldReader field, Item item) {
    Draft draft = field.draft;
    boolean leads = item.start() == field.start;
    int firstValue = field.start;
    while (leads && firstValue < field.end && draft.text.charAt(firstValue) == ',') {
      firstValue++;
    }
    if (firstValue == field.end) {
      draft.invalidField(
          new Span(field.start, field.end),
          "There is no value in "
              + field.where()
              + ". Write "
              + Values.allowed(field)
              + ", or `*`.",
          List.of());
      return;
    }
    // A run of commas is one fault, reported at its first empty item.
    boolean repeats =
        !leads && (item.start() - 1 == field.start || draft.text.charAt(item.start() - 2) == ',');
    boolean joins = leads && draft.has(Quirk.REFUSES_LEADING_COMMA) && !draft.fields.isEmpty();
    if (repeats || (draft.has(Construct.EMPTY_ITEM) && !joins)) {
      return;
    }
    int runEnd = item.start();
    while (runEnd < field.end && draft.text.charAt(runEnd) == ',') {
      runEnd++;
    }
    Span commas = new Span(runEnd == field.end ? item.start() - 1 : item.start(), runEnd);
    draft.invalidField(
        commas,
        "The list in "
            + field.where()
            + (joins
                ? " begins with a comma, which joins it to the field before"
                : " has an empty item, so " + draft.refusal())
            + ". Remove the comma, and put no blank in a list.",
        List.of(Fix.offer("Remove the comma", Edit.delete(commas))));
  }
}
