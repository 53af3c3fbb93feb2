package dev.cronls.syntax;

import dev.cronls.describe.Words;
import dev.cronls.dialect.Construct;
import dev.cronls.dialect.FieldKind;
import dev.cronls.dialect.FieldSpec;
import dev.cronls.dialect.Quirk;
import dev.cronls.syntax.Item.Form;
import dev.cronls.syntax.Token.Kind;
import dev.cronls.text.Fix;
import java.util.List;

/** Checks a single number or name against its field. */
final class Values {
  static final int LATE_SUNDAY = 7;
  private static final int QUARTZ_STAR = 99;

  private Values() {}

  /** Whether the dialect accepts the token. If not, that has been reported. */
  static boolean check(FieldReader field, Item item, Token token) {
    if (!checkSpelling(field, token)) {
      return false;
    }
    if (!field.spec.allows(token.number())) {
      reportOutOfRange(field, item, token);
      return false;
    }
    return true;
  }

  static boolean checkSpelling(FieldReader field, Token token) {
    return token.isNumber() ? checkDigits(field, token) : checkName(field, token);
  }

  private static boolean checkDigits(FieldReader field, Token token) {
    Draft draft = field.draft;
    if (token.length() == 1
        || draft.text.charAt(token.start()) != '0'
        || !field.spec.allows(token.number())) {
      return true;
    }
    boolean weekday = field.kind == FieldKind.DAY_OF_WEEK;
    boolean refused =
        (token.length() > 2 && draft.has(Quirk.REFUSES_THREE_DIGITS))
            || (weekday && draft.has(Quirk.REFUSES_PADDED_WEEKDAY));
    boolean sunday =
        weekday && token.number() % 7 != 0 && draft.has(Quirk.PADDED_WEEKDAY_IS_SUNDAY);
    if (!refused && !sunday) {
      return true;
    }
    if (refused) {
      reportPadding(field, token);
    } else {
      String plain = String.valueOf(token.number());
      draft.surprise(
          token.span(),
          draft.name()
              + " reads weekday "
              + draft.quote(token.span())
              + " as Sunday."
              + Repairs.advice(plain),
          Repairs.write(token.span(), plain));
    }
    return !refused;
  }

  static void reportPadding(FieldReader field, Token token) {
    Draft draft = field.draft;
    String plain = String.valueOf(token.number());
    draft.invalidField(
        token.span(),
        draft.quote(token.span())
            + " has too many digits for "
            + field.where()
            + ", so "
            + draft.refusal()
            + "."
            + Repairs.advice(plain),
        Repairs.write(token.span(), plain));
  }

  /** The number that the scheduler works with, which for a weekday may not be the one written. */
  static int numberOf(FieldReader field, Token token) {
    if (field.kind != FieldKind.DAY_OF_WEEK) {
      return token.number();
    }
    Draft draft = field.draft;
    if (token.isName()) {
      return token.number() == 0 && draft.has(Quirk.SUNDAY_ENDS_WEEK)
          ? LATE_SUNDAY
          : token.number();
    }
    boolean sunday =
        (token.number() == LATE_SUNDAY && draft.has(Quirk.SEVEN_BECOMES_ZERO))
            || (token.length() > 1 && draft.has(Quirk.PADDED_WEEKDAY_IS_SUNDAY));
    return sunday ? 0 : token.number();
  }

  private static boolean checkName(FieldReader field, Token token) {
    Draft draft = field.draft;
    boolean accepted =
        switch (token.kind()) {
          case NAME -> draft.has(Construct.NAMES);
          case FULL_NAME -> draft.has(Construct.FULL_NAMES) || draft.has(Quirk.DROPS_ITEM_TAIL);
          case LONGER_NAME -> draft.has(Quirk.DROPS_ITEM_TAIL);
          default -> false;
        };
    if (!accepted) {
      reportName(field, token);
    }
    return accepted;
  }

  private static void reportName(FieldReader field, Token token) {
    Draft draft = field.draft;
    boolean hasNames = draft.has(Construct.NAMES) && !field.kind.names().isEmpty();
    String rule;
    if (!hasNames) {
      rule = " is not a number, and " + field.where() + " takes no names";
    } else if (token.kind() == Kind.FULL_NAME) {
      rule = " is too long for " + field.where() + ", where names have three letters";
    } else {
      rule = " is not a name for " + field.where();
    }
    String meant = Repairs.nameMeant(field, token, hasNames);
    String advice = meant == null ? " Write " + allowed(field) + "." : Repairs.advice(meant);
    draft.invalidField(
        token.span(),
        draft.quote(token.span()) + rule + ", so " + draft.refusal() + "." + advice,
        Repairs.write(token.span(), meant));
  }

  static void reportOutOfRange(FieldReader field, Item item, Token token) {
    Draft draft = field.draft;
    String subject = Words.capitalized(field.kind.label()) + " " + draft.quote(token.span());
    if (token.number() == QUARTZ_STAR
        && item.form() == Form.VALUE
        && draft.has(Quirk.NINETY_NINE_IS_STAR)) {
      draft.misread(
          token.span(),
          subject
              + " is out of range, and "
              + draft.name()
              + " takes it for `*`. Write "
              + allowed(field)
              + ".",
          List.of());
      return;
    }
    boolean unchecked =
        token.start() > item.start()
            || item.form() == Form.NTH_OF_WEEKDAY
            || item.form() == Form.NEAREST_WORKDAY;
    if (token.number() == 0
        && unchecked
        && field.kind != FieldKind.YEAR
        && draft.has(Quirk.ZERO_UNCHECKED)) {
      draft.misread(
          token.span(),
          subject
              + " is out of range. "
              + draft.name()
              + " lets it pass here, and runs on other days or none. Write "
              + allowed(field)
              + ".",
          Repairs.outOfRange(field, item, token));
      return;
    }
    if (field.kind == FieldKind.YEAR
        && draft.has(Quirk.YEAR_UNCHECKED)
        && !startsAfterEnd(field, item)) {
      String year = token.length() == 2 ? "20" + token.span().in(draft.text) : null;
      draft.misread(
          token.span(),
          subject
              + " is accepted, but "
              + draft.name()
              + " runs nothing before 1970 or over a century ahead. Write a nearer year, in four digits.",
          Repairs.write(token.span(), year));
      return;
    }
    List<Fix> fixes = Repairs.outOfRange(field, item, token);
    draft.invalidField(
        token.span(),
        subject
            + " is out of range, so "
            + outcome(field, item)
            + ". Write "
            + allowed(field)
            + ".",
        fixes);
  }

  private static boolean startsAfterEnd(FieldReader field, Item item) {
    Token first = item.first();
    if (first == null || (item.last() == null && item.step() == null)) {
      return false;
    }
    return first.number() > (item.last() == null ? field.spec.max() : item.last().number());
  }

  private static String outcome(FieldReader field, Item item) {
    Draft draft = field.draft;
    // Such a daemon walks round the field looking for the last value, and marks all that it passes.
    boolean walks = draft.has(Quirk.RANGE_START_UNCHECKED) && item.step() == null;
    return walks
        ? draft.name() + " only logs an error, and runs the job on every " + field.kind.label()
        : draft.refusal();
  }

  /** "0 to 6, where Sunday is 0, or SUN to SAT". */
  static String allowed(FieldReader field) {
    FieldSpec spec = field.spec;
    FieldKind kind = field.kind;
    String numbers = spec.min() + " to " + spec.max();
    if (kind == FieldKind.DAY_OF_WEEK) {
      numbers += " (Sunday is " + spec.min() + (spec.max() - spec.min() == 7 ? " or 7)" : ")");
    }
    if (kind.names().isEmpty() || !field.draft.has(Construct.NAMES)) {
      return numbers;
    }
    return numbers + ", or " + kind.shortName(kind.min()) + " to " + kind.shortName(kind.max());
  }
}
