package dev.cronls.syntax;

import dev.cronls.describe.Words;
import dev.cronls.dialect.FieldKind;
import dev.cronls.schedule.MonthDays;
import dev.cronls.schedule.ValueSet;
import dev.cronls.syntax.Item.Form;
import dev.cronls.syntax.Token.Kind;
import dev.cronls.text.Excerpt;
import dev.cronls.text.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads the numeric parts of a systemd calendar event, each a list of values and {@code ..} ranges.
 */
final class CalendarLists {
  /** Days are counted from the month's end only as far as every month goes. */
  private static final int LONGEST_COUNT_BACK = 28;

  private static final Pattern FRACTION = Pattern.compile("(?<=\\d)\\.(\\d+)");

  private final Draft draft;
  private final String text;

  CalendarLists(Draft draft) {
    this.draft = draft;
    text = draft.text;
  }

  /** Reads a list of numbers as a field of the draft. */
  Field numbers(FieldKind kind, Span span, boolean fromEnd) {
    FieldReader field = new FieldReader(draft, draft.grammar.field(kind), span.start(), span.end());
    if (span.length() == 1 && text.charAt(span.start()) == '*') {
      field.select(kind.min(), kind.max() - kind.min(), 1);
      return field.finish(List.of(Item.of(Form.STAR, span.start(), span.end())), span.end());
    }
    if (field.isTooLong()) {
      return field.finishUnread(span.end());
    }
    List<Item> items = new ArrayList<>();
    for (Span part : span.split(text, ",")) {
      items.add(parse(part, kind == FieldKind.SECOND, fromEnd));
    }
    for (Item item : items) {
      if (item.first() != null) {
        resolve(field, item, item.first(), fromEnd ? longestCountBack(item, items) : kind.max());
      } else if (item.form() == Form.MALFORMED) {
        reportMalformed(field, item.span());
      }
    }
    if (!fromEnd) {
      return field.finish(items, span.end());
    }
    ValueSet beforeEnd = new ValueSet(field.values >>> 1);
    field.values = 0;
    Field finished = field.finish(items, span.end());
    draft.monthDays = new MonthDays(ValueSet.EMPTY, beforeEnd, ValueSet.EMPTY, ValueSet.EMPTY);
    return finished;
  }

  private Item parse(Span part, boolean isSecond, boolean fromEnd) {
    Token first = number(part.start(), part.end(), isSecond);
    Token last =
        first != null && text.startsWith("..", first.end())
            ? number(first.end() + 2, part.end(), isSecond)
            : null;
    Token base = last == null ? first : last;
    Token step =
        base != null && text.startsWith("/", base.end())
            ? number(base.end() + 1, part.end(), isSecond)
            : null;
    Token end = step == null ? base : step;
    if (end == null || end.end() != part.end()) {
      return Item.of(Form.MALFORMED, part.start(), part.end());
    }
    if (isSecond
        && FRACTION
            .matcher(part.in(text))
            .results()
            .anyMatch(fraction -> !fraction.group(1).matches("0+"))) {
      draft.doubt(Doubt.BETWEEN_SECONDS);
      if (step != null || last != null) {
        return Item.of(Form.UNKNOWN, part.start(), part.end());
      }
    }
    return new Item(
        fromEnd ? Form.FROM_END : last == null ? Form.VALUE : Form.RANGE,
        part.start(),
        part.end(),
        first,
        last,
        step);
  }

  /** A whole number, whose token takes in any fraction after it. */
  private @Nullable Token number(int from, int limit, boolean mayHaveFraction) {
    Token whole = ItemParser.number(text, from, limit);
    if (whole == null || !mayHaveFraction || !text.startsWith(".", whole.end())) {
      return whole;
    }
    Token fraction = ItemParser.number(text, whole.end() + 1, limit);
    return fraction == null ? whole : new Token(Kind.NUMBER, whole.number(), from, fraction.end());
  }

  /** systemd allows three days fewer for each smaller entry in the list. */
  private static int longestCountBack(Item item, List<Item> items) {
    Entry own = Entry.of(item);
    long smaller =
        items.stream()
            .filter(other -> other.first() != null)
            .map(Entry::of)
            .filter(other -> Entry.ORDER.compare(other, own) < 0)
            .distinct()
            .count();
    return Math.max(1, LONGEST_COUNT_BACK - 3 * (int) smaller);
  }

  /** An item as systemd keeps it, to sort a list and drop repeats. What it lacks is 0. */
  private record Entry(int first, int last, int step) {
    static final Comparator<Entry> ORDER =
        Comparator.comparingInt(Entry::first)
            .thenComparingInt(Entry::last)
            .thenComparingInt(Entry::step);

    static Entry of(Item item) {
      int first = Objects.requireNonNull(item.first()).number();
      int step = Math.max(1, item.stepSize());
      if (item.last() == null) {
        return new Entry(first, 0, item.step() == null ? 0 : step);
      }
      int reach = (item.last().number() - first) / step * step;
      return reach > 0 ? new Entry(first, first + reach, step) : new Entry(first, 0, 0);
    }
  }

  private void resolve(FieldReader field, Item item, Token first, int max) {
    FieldKind kind = field.kind;
    boolean fromEnd = item.form() == Form.FROM_END;
    int from = fullNumber(kind, first);
    int step = item.stepSize();
    if (step == 0) {
      Steps.check(field, item);
    } else if (from < kind.min() || from > max) {
      reportOutOfRange(field, item, first, max);
    } else if (item.last() != null) {
      resolveRange(field, item, from, item.last(), max);
    } else if (item.step() == null) {
      field.select(from, 0, 1);
    } else if (fromEnd ? from - step < kind.min() : from + step > max) {
      String alone = first.span().in(text);
      draft.invalidField(
          Steps.withSlash(item),
          "The first step of "
              + draft.quote(item.span())
              + " already leaves "
              + field.where()
              + ", so "
              + draft.refusal()
              + ". Write a smaller step, or "
              + Excerpt.ofMasked(alone)
              + " alone.",
          Repairs.write(item.span(), alone));
    } else {
      int lowest = fromEnd ? (from - 1) % step + 1 : from;
      field.select(lowest, (fromEnd ? from : max) - lowest, step);
    }
  }

  private void resolveRange(FieldReader field, Item item, int from, Token last, int max) {
    int distance = fullNumber(field.kind, last) - from;
    int step = item.stepSize();
    if (distance < 0) {
      int to = from + distance;
      boolean wraps =
          item.form() == Form.RANGE
              && item.step() == null
              && field.kind != FieldKind.YEAR
              && to >= field.kind.min();
      reportBackwards(
          draft,
          item.span(),
          field.where(),
          wraps ? range(from, max) + "," + range(field.kind.min(), to) : null);
    } else if (from + distance - distance % step > max) {
      reportOutOfRange(field, item, last, max);
    } else if (distance == 0 && item.step() == null && field.kind == FieldKind.SECOND) {
      String alone = String.valueOf(from);
      draft.invalidField(
          item.span(),
          "A range of seconds must hold two values, so "
              + draft.refusal()
              + "."
              + Repairs.advice(alone),
          Repairs.write(item.span(), alone));
    } else {
      field.select(from, distance, step);
    }
  }

  private static String range(int from, int to) {
    return from == to ? String.valueOf(from) : from + ".." + to;
  }

  /** Two-digit years stand for 1970 to 2069. */
  private static int fullNumber(FieldKind kind, Token token) {
    int number = token.number();
    return kind != FieldKind.YEAR || number > 99 ? number : number + (number < 70 ? 2000 : 1900);
  }

  private void reportOutOfRange(FieldReader field, Item item, Token token, int max) {
    String subject = Words.capitalized(field.kind.label()) + " " + draft.quote(token.span());
    boolean midnight =
        item.form() == Form.VALUE && field.kind.min() == 0 && token.number() == max + 1;
    draft.invalidField(
        token.span(),
        subject
            + " is out of range, so "
            + draft.refusal()
            + ". Write "
            + field.kind.min()
            + " to "
            + max
            + ".",
        Repairs.write(token.span(), midnight ? "00" : null));
  }

  static void reportBackwards(Draft draft, Span span, String where, @Nullable String meant) {
    String advice = meant == null ? " Put the smaller value first." : Repairs.advice(meant);
    draft.error(
        Problem.BACKWARDS_RANGE,
        span,
        draft.quote(span)
            + " runs backwards in "
            + where
            + ", so "
            + draft.refusal()
            + "."
            + advice,
        Repairs.write(span, meant));
  }

  private void reportMalformed(FieldReader field, Span part) {
    String typed = part.in(text);
    String meant = null;
    if (typed.matches("\\*/[1-9][0-9]?")
        && Integer.parseInt(typed.substring(2)) + field.kind.min() <= field.kind.max()) {
      meant = field.kind.min() + typed.substring(1);
    } else if (typed.matches("[0-9]{1,2}-[0-9]{1,2}")) {
      meant = typed.replace("-", "..");
    }
    String advice =
        meant == null
            ? " Write `*`, or a list of numbers, ranges such as `1..5` and steps such as `1/2`."
            : Repairs.advice(meant);
    String subject =
        part.isEmpty() ? "A value is missing in " : draft.quote(part) + " is not valid in ";
    draft.invalidField(
        part,
        subject + field.where() + ", so " + draft.refusal() + "." + advice,
        Repairs.write(part, meant));
  }
}
