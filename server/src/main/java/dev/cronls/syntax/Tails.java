package dev.cronls.syntax;

import dev.cronls.dialect.Construct;
import dev.cronls.dialect.FieldKind;
import dev.cronls.dialect.Quirk;
import dev.cronls.syntax.Item.Form;
import dev.cronls.text.Ascii;
import dev.cronls.text.Fix;
import dev.cronls.text.Span;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds text after a complete item that a lenient parser skips in silence, as in {@code 9:00}. */
final class Tails {
  private Tails() {}

  /** If the scheduler reads only the start of this item, resolves that, reports it and says so. */
  static boolean drop(FieldReader field, Item item) {
    Draft draft = field.draft;
    boolean wholeField = draft.has(Quirk.DROPS_FIELD_TAIL);
    if ((!wholeField && !draft.has(Quirk.DROPS_ITEM_TAIL)) || isPlain(item, wholeField)) {
      return false;
    }
    Item head = wholeField ? beforeFieldTail(field, item) : beforeItemTail(field, item);
    if (head == null) {
      return false;
    }
    int faults = draft.faults;
    field.resolve(head);
    if (draft.faults == faults) {
      report(field, item, head, wholeField ? field.end : item.end());
    }
    return true;
  }

  private static boolean isPlain(Item item, boolean wholeField) {
    if (item.form() == Form.RANGE) {
      Token first = Objects.requireNonNull(item.first());
      return wholeField || first.isNumber() || first.length() == 3;
    }
    return item.isStar() || item.form() == Form.VALUE;
  }

  private static @Nullable Item beforeFieldTail(FieldReader field, Item item) {
    Item head = ItemParser.plainPrefix(field.draft.text, field.spec, item.start(), item.end());
    if (head == null || head.end() == item.end()) {
      return null;
    }
    char next = field.draft.text.charAt(head.end());
    boolean loneStar = head.form() == Form.STAR && head.step() == null;
    boolean endsToken = loneStar || !(Ascii.isDigit(next) || Ascii.isLetter(next));
    return endsToken && !continues(head, next) ? head : null;
  }

  private static @Nullable Item beforeItemTail(FieldReader field, Item item) {
    Token first = item.first();
    if (first != null && first.isName() && first.length() > 3 && first.end() < item.end()) {
      return new Item(Form.VALUE, item.start(), first.end(), first, null, null);
    }
    Item head = ItemParser.plainPrefix(field.draft.text, field.spec, item.start(), item.end());
    if (head == null
        || head.end() == item.end()
        || head.step() != null
        || head.form() == Form.QUESTION_MARK) {
      return null;
    }
    char next = field.draft.text.charAt(head.end());
    boolean marked = head.form() == Form.VALUE && "LlWw#".indexOf(next) >= 0;
    return marked || continues(head, next) ? null : head;
  }

  /** Whether the character starts a range's end or a step, which must then be well formed. */
  private static boolean continues(Item head, char next) {
    return head.step() == null && (next == '/' || (next == '-' && head.form() == Form.VALUE));
  }

  private static void report(FieldReader field, Item item, Item head, int tailEnd) {
    Draft draft = field.draft;
    Span tail = new Span(head.end(), tailEnd);
    String message =
        draft.name()
            + " ignores "
            + draft.quote(tail)
            + " in "
            + field.where()
            + " and reads "
            + draft.quote(new Span(item.start(), tailEnd))
            + " as "
            + draft.quote(head.span());
    Construct foreign =
        switch (item.form()) {
          case NTH_OF_WEEKDAY ->
              field.kind == FieldKind.DAY_OF_WEEK ? Construct.NTH_OF_WEEKDAY : null;
          case RANDOM -> Construct.RANDOM;
          default -> null;
        };
    if (foreign != null && !draft.has(foreign)) {
      String every = foreign == Construct.RANDOM ? "" : ", which is every week";
      draft.misread(
          tail,
          message
              + every
              + ". It does not have "
              + foreign.phrase()
              + "."
              + Support.whoHas(foreign),
          foreign == Construct.RANDOM
              ? Repairs.write(item.span(), Repairs.onePick(field, item))
              : List.of());
      return;
    }
    String meant =
        item.form() == Form.RANGE
            ? Repairs.spelledOut(field, item)
            : Repairs.wellFormed(field, item);
    String advice = meant == null ? " Remove the rest." : Repairs.advice(meant);
    List<Fix> fixes =
        meant == null
            ? Repairs.write(item.span(), head.span().in(draft.text))
            : Repairs.write(item.span(), meant);
    draft.misread(tail, message + "." + advice, fixes);
  }
}
