package dev.cronls.syntax;

import dev.cronls.dialect.Quirk;
import dev.cronls.text.Ascii;
import dev.cronls.text.Edit;
import dev.cronls.text.Fix;
import dev.cronls.text.Span;
import java.util.List;

/**
 * The sign in {@code +7}, which passes where a scheduler leaves numbers to its standard library.
 */
final class PlusSigns {
  private PlusSigns() {}

  /** Reports each sign that is skipped, and returns the text with a leading zero in its place. */
  static String skip(FieldReader field) {
    Draft draft = field.draft;
    String text = draft.text;
    if (!draft.has(Quirk.SKIPS_PLUS_SIGN) || text.indexOf('+', field.start) < 0) {
      return text;
    }
    char[] unsigned = text.toCharArray();
    for (int at = field.start; at + 1 < field.end; at++) {
      if (text.charAt(at) == '+'
          && Ascii.isDigit(text.charAt(at + 1))
          && (at == field.start || ",-/#".indexOf(text.charAt(at - 1)) >= 0)) {
        unsigned[at] = '0';
        Span sign = new Span(at, at + 1);
        draft.surprise(
            sign,
            draft.name() + " ignores `+` in " + field.where() + ": it is no offset. Remove it.",
            List.of(Fix.offer("Remove the `+`", Edit.delete(sign))));
      }
    }
    return new String(unsigned);
  }
}
