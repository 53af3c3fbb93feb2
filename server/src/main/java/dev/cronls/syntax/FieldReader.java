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
import dev.cronls.text.Span;
import java.util.ArrayList;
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
    boolean demandsBoth =
        draft.has(Construct.BOTH_DAYS)
            && spec.kind().isDay()
            && end - start > 1
            && draft.text.charAt(end - 1) == '&';
    FieldReader reader = new FieldReader(draft, spec, start, demandsBoth ? end - 1 : end);
    if (reader.isTooLong()) {
      return reader.finish(List.of(Item.of(Form.MALFORMED, start, end)), end);
    }
    List<Item> items = reader.parse();
    reader.resolve(items);
    return reader.finish(items, end);
  }

  /** Reports a field that is beyond what is checked. */
  boolean isTooLong() {
    if (end - start > LONGEST) {
      draft.invalidField(
          new Span(start, end),
          "cronls checks at most "
              + LONGEST
              + " characters in "
              + where()
              + ". Shorten it with ranges and steps.",
          List.of());
    }
    return end - start > LONGEST;
  }

  private List<Item> parse() {
    String text = draft.text;
    List<Item> items = null;
    int from = start;
    for (int at = start; at < end; at++) {
      if (text.charAt(at) == ',') {
        items = items == null ? new ArrayList<>() : items;
        items.add(ItemParser.parse(text, spec, from, at));
        from = at + 1;
      }
    }
    Item last = ItemParser.parse(text, spec, from, end);
    if (items == null) {
      return List.of(last);
    }
    items.add(last);
    return List.copyOf(items);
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
    // A star may start below the field, at a day 0 that never comes.
    ValueSet plain = new ValueSet(kind == FieldKind.DAY_OF_MONTH ? values & ~1L : values);
    if (kind == FieldKind.DAY_OF_MONTH) {
      draft.monthDays = marked == null ? MonthDays.of(plain) : marked.monthDays(plain);
      draft.coversDayZero = (values & 1) != 0;
    } else if (kind == FieldKind.DAY_OF_WEEK) {
      draft.weekDays = marked == null ? WeekDays.of(plain) : marked.weekDays(plain);
      if (marked != null) {
        marked.checkWeekdayList(items);
      }
    }
    Field field =
        new Field(spec, start, wordEnd, items, plain, kind == FieldKind.YEAR ? years() : Years.ANY);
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

  static long bits(FieldSpec spec, int first, int distance, int step) {
    int low = spec.valueOf(first);
    if (step == 1 && low + distance <= spec.kind().max()) {
      return (-1L >>> (63 - distance)) << low;
    }
    long bits = 0;
    for (int offset = 0; offset <= distance; offset += step) {
      bits |= 1L << spec.valueOf(first + offset);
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
