package dev.cronls.syntax;

import dev.cronls.dialect.Construct;
import dev.cronls.dialect.FieldKind;
import dev.cronls.dialect.FieldSpec;
import dev.cronls.dialect.Quirk;
import dev.cronls.schedule.MonthDays;
import dev.cronls.schedule.ValueSet;
import dev.cronls.schedule.WeekDays;
import dev.cronls.schedule.Years;
import dev.cronls.syntax.Item.Form;
import dev.cronls.text.Ascii;
import dev.cronls.text.Span;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads one field: splits it into items, has each resolved, and gathers what they select. */
final class FieldReader {
  static final int MOST_FIELDS = 7;

  /** In characters. Listing every minute takes 169. */
  static final int LONGEST = 2000;

  final Draft draft;
  final FieldSpec spec;
  final FieldKind kind;
  final int start;

  /** Where the list ends, before any {@code &}. */
  final int end;

  /** The plain values selected so far, a bit for each. */
  long values;

  private @Nullable BitSet years;
  private @Nullable MarkedDays marked;

  FieldReader(Draft draft, FieldSpec spec, int start, int end) {
    this.draft = draft;
    this.spec = spec;
    this.kind = spec.kind();
    this.start = start;
    this.end = end;
  }

  /** Reads the text as a field of the draft. */
  static Field read(Draft draft, FieldSpec spec, int start, int end) {
    long plain =
        spec.kind() == FieldKind.YEAR
            ? 0
            : end - start == 1 && isStar(draft, spec, start)
                ? everyValue(spec)
                : numbers(draft.text, spec, start, end);
    // Most fields are a star or numbers, which no quirk touches, so they need no items yet.
    return plain != 0
        ? addPlain(draft, spec, start, end, null, plain)
        : readList(draft, spec, start, end);
  }

  private static boolean isStar(Draft draft, FieldSpec spec, int at) {
    char c = draft.text.charAt(at);
    return c == '*' || (c == '?' && spec.kind().isDay() && draft.has(Construct.QUESTION_MARK));
  }

  private static long everyValue(FieldSpec spec) {
    int lowest = Math.min(spec.starFirst(), spec.kind().min());
    return (-1L << lowest) & (-1L >>> (63 - spec.kind().max()));
  }

  /** What a list of numbers in range, none with a leading zero, selects; 0 for any other text. */
  private static long numbers(String text, FieldSpec spec, int start, int end) {
    long bits = 0;
    int number = -1;
    for (int at = start; at <= end; at++) {
      char c = at < end ? text.charAt(at) : ',';
      if (Ascii.isDigit(c) && number != 0 && number < 10) {
        number = Math.max(number, 0) * 10 + c - '0';
      } else if (c == ',' && spec.allows(number) && at - start <= LONGEST) {
        bits |= 1L << spec.valueOf(number);
        number = -1;
      } else {
        return 0;
      }
    }
    return bits;
  }

  private static Field readList(Draft draft, FieldSpec spec, int start, int end) {
    boolean demandsBoth =
        draft.has(Construct.BOTH_DAYS)
            && spec.kind().isDay()
            && end - start > 1
            && draft.text.charAt(end - 1) == '&';
    FieldReader reader = new FieldReader(draft, spec, start, demandsBoth ? end - 1 : end);
    if (reader.isTooLong()) {
      return reader.finishUnread(end);
    }
    List<Item> items = ItemParser.parseList(PlusSigns.skip(reader), spec, start, reader.end);
    reader.resolve(items);
    return reader.finish(items, end);
  }

  boolean isTooLong() {
    return end - start > LONGEST;
  }

  /** Adds a field that is beyond what is checked, and says so. */
  Field finishUnread(int wordEnd) {
    draft.doubt(Doubt.TOO_LONG);
    draft.warn(
        Problem.LIMIT_EXCEEDED,
        new Span(start, end),
        "cronls checks at most "
            + LONGEST
            + " characters in "
            + where()
            + ". Shorten it with ranges and steps.",
        List.of());
    return finish(List.of(Item.of(Form.MALFORMED, start, wordEnd)), wordEnd);
  }

  private void resolve(List<Item> items) {
    for (int i = 0; i < items.size(); i++) {
      Item item = items.get(i);
      if (item.form() == Form.UNKNOWN) {
        draft.doubt(Doubt.TEMPLATE);
      } else if (!Tails.drop(this, item)) {
        resolve(item);
      } else if (draft.has(Quirk.DROPS_FIELD_TAIL)) {
        return;
      }
    }
  }

  void resolve(Item item) {
    switch (item.form()) {
      case STAR, QUESTION_MARK, BARE_STEP -> Stars.resolve(this, item);
      case VALUE, RANGE -> Ranges.resolve(this, item);
      case HASHED, RANDOM -> Picks.resolve(this, item);
      case EMPTY, MALFORMED -> Malformed.report(this, item);
      default -> {
        marked = marked == null ? new MarkedDays(this) : marked;
        marked.resolve(item);
      }
    }
  }

  /** Adds the field to the draft. */
  Field finish(List<Item> items, int wordEnd) {
    if (kind == FieldKind.YEAR) {
      Field field = new Field(draft.text, spec, start, wordEnd, items, ValueSet.EMPTY, years());
      draft.fields.add(field);
      return field;
    }
    Field field = addPlain(draft, spec, start, wordEnd, items, values);
    if (marked != null) {
      marked.addTo(field);
    }
    return field;
  }

  private static Field addPlain(
      Draft draft, FieldSpec spec, int start, int end, @Nullable List<Item> items, long bits) {
    FieldKind kind = spec.kind();
    // A star may start below the field, at a day 0 that never comes.
    ValueSet values = ValueSet.ofBits(kind == FieldKind.DAY_OF_MONTH ? bits & ~1L : bits);
    if (kind == FieldKind.DAY_OF_MONTH) {
      draft.monthDays = values.equals(MonthDays.ALL.dates()) ? MonthDays.ALL : MonthDays.of(values);
      draft.coversDayZero = (bits & 1) != 0;
    } else if (kind == FieldKind.DAY_OF_WEEK) {
      draft.weekDays = values.equals(WeekDays.ALL.every()) ? WeekDays.ALL : WeekDays.of(values);
    }
    Field field = new Field(draft.text, spec, start, end, items, values, Years.ANY);
    draft.fields.add(field);
    return field;
  }

  private Years years() {
    if (years == null) {
      return Years.of();
    }
    return years.cardinality() > spec.max() - spec.min() ? Years.ANY : Years.of(years);
  }

  /**
   * Selects every {@code step}th number from {@code first}, going round, up to {@code distance} on.
   */
  void select(int first, int distance, int step) {
    if (kind == FieldKind.YEAR) {
      years = years == null ? new BitSet() : years;
      for (int offset = 0; offset <= distance; offset += step) {
        years.set(first + offset);
      }
    } else {
      values |= bits(spec, first, distance, step);
    }
  }

  private static long bits(FieldSpec spec, int first, int distance, int step) {
    int low = spec.valueOf(first);
    boolean goesRound = low + distance > spec.kind().max();
    if (step == 1 && !goesRound) {
      return (-1L >>> (63 - distance)) << low;
    }
    long bits = 0;
    for (int offset = 0; offset <= distance; offset += step) {
      bits |= 1L << (goesRound ? spec.valueOf(first + offset) : low + offset);
    }
    return bits;
  }

  boolean isAlone(Item item) {
    return item.start() == start && item.end() == end;
  }

  /** "the minute field". */
  String where() {
    return "the " + kind.label() + " field";
  }
}
