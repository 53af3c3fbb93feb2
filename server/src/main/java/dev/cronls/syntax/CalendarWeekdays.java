package dev.cronls.syntax;

import dev.cronls.describe.Words;
import dev.cronls.dialect.FieldKind;
import dev.cronls.dialect.FieldSpec;
import dev.cronls.syntax.Item.Form;
import dev.cronls.syntax.Token.Kind;
import dev.cronls.text.Ascii;
import dev.cronls.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Reads the weekdays of a systemd calendar event: names and ranges, from Monday to Sunday. */
final class CalendarWeekdays {
  private final Draft draft;
  private final String text;

  CalendarWeekdays(Draft draft) {
    this.draft = draft;
    text = draft.text;
  }

  static boolean isName(Draft draft, Span word) {
    return ItemParser.word(
            draft.text, draft.grammar.field(FieldKind.DAY_OF_WEEK), word.start(), word.end())
        .isName();
  }

  void read(Span word) {
    FieldReader field =
        new FieldReader(
            draft, draft.grammar.field(FieldKind.DAY_OF_WEEK), word.start(), word.end());
    if (field.isTooLong()) {
      field.finishUnread(word.end());
      return;
    }
    List<Item> items = new ArrayList<>();
    for (Span part : word.split(text, ",")) {
      // A comma may end the weekdays, as it does in a written date.
      if (part.start() < word.end()) {
        items.add(weekdayItem(field, part));
      }
    }
    field.finish(items, word.end());
  }

  private Item weekdayItem(FieldReader field, Span part) {
    Token first = letters(field.spec, part.start(), part.end());
    int rest =
        first.end()
            + (text.startsWith("..", first.end()) ? 2 : text.startsWith("-", first.end()) ? 1 : 0);
    Token last = rest == first.end() ? null : letters(field.spec, rest, part.end());
    Token end = last == null ? first : last;
    if (first.length() == 0 || end.length() == 0 || end.end() != part.end()) {
      draft.invalidField(
          part,
          draft.name()
              + " refuses "
              + draft.quote(part)
              + " for the weekdays. Write names, lists and ranges, as `Mon..Fri,Sun`.",
          List.of());
      return Item.of(Form.MALFORMED, part.start(), part.end());
    }
    boolean startNamed = checkWeekday(field, first);
    if ((last == null || checkWeekday(field, last)) && startNamed) {
      // The week runs from Monday to Sunday.
      int from = (first.number() + 6) % 7;
      int to = (end.number() + 6) % 7;
      if (from <= to) {
        field.select(first.number(), to - from, 1);
      } else {
        String meant =
            (from == 6 ? "" : first.span().in(text) + "..")
                + "Sun,"
                + (to == 0 ? "" : "Mon..")
                + end.span().in(text);
        CalendarLists.reportBackwards(
            draft, part, "the weekdays, which run from Monday to Sunday", meant);
      }
    }
    return new Item(
        last == null ? Form.VALUE : Form.RANGE, part.start(), part.end(), first, last, null);
  }

  private Token letters(FieldSpec spec, int from, int limit) {
    int to = from;
    while (to < limit && Ascii.isLetter(text.charAt(to))) {
      to++;
    }
    return ItemParser.word(text, spec, from, to);
  }

  private boolean checkWeekday(FieldReader field, Token name) {
    if (name.kind() == Kind.NAME || name.kind() == Kind.FULL_NAME) {
      return true;
    }
    String nearest = Repairs.nameMeant(field, name, true);
    String meant = nearest == null ? null : Words.capitalized(nearest.toLowerCase(Locale.ROOT));
    String advice = meant == null ? " Write Mon to Sun." : Repairs.advice(meant);
    draft.invalidField(
        name.span(),
        draft.quote(name.span()) + " is not a weekday, so " + draft.refusal() + "." + advice,
        Repairs.write(name.span(), meant));
    return false;
  }
}
