package dev.cronls.syntax;

import dev.cronls.dialect.Construct;
import dev.cronls.dialect.FieldKind;
import dev.cronls.dialect.FieldSpec;
import dev.cronls.schedule.WeekDays;
import dev.cronls.syntax.Item.Form;
import dev.cronls.text.Edit;
import dev.cronls.text.Excerpt;
import dev.cronls.text.Fix;
import dev.cronls.text.Span;
import dev.cronls.text.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * Works out what to write in place of a faulty item. Each method gives null when it cannot tell.
 */
final class Repairs {
  private Repairs() {}

  static List<Fix> write(Span span, @Nullable String replacement) {
    return replacement == null
        ? List.of()
        : List.of(Fix.offer("Write " + Excerpt.ofMasked(replacement), new Edit(span, replacement)));
  }

  /** " Write `x`." */
  static String advice(@Nullable String replacement) {
    return replacement == null ? "" : " Write " + Excerpt.ofMasked(replacement) + ".";
  }

  /** The values that a star, value or range looks like, in syntax that every dialect has. */
  static @Nullable String spelledOut(FieldReader field, Item item) {
    FieldSpec spec = field.spec;
    Token first = item.first();
    Token last = item.last();
    int from = first == null ? spec.min() : first.number();
    int to = last != null ? last.number() : Math.max(from, spec.numberOf(field.kind.max()));
    if (field.kind == FieldKind.YEAR
        || item.stepSize() == 0
        || !spec.allows(from)
        || !spec.allows(to)) {
      return null;
    }
    int distance = from <= to ? to - from : Math.floorMod(to - from, spec.cycle());
    return list(field, from, distance, item.stepSize(), first != null && first.isName());
  }

  /** Lists values in the order in which they are met, with runs as ranges. */
  private static String list(FieldReader field, int from, int distance, int step, boolean named) {
    FieldSpec spec = field.spec;
    StringJoiner items = new StringJoiner(",");
    int limit = Math.min(distance, spec.cycle() - 1);
    for (int offset = 0; offset <= limit; offset += step) {
      int first = spec.valueOf(from + offset);
      int run = step == 1 ? Math.min(limit - offset, field.kind.max() - first) : 0;
      String start = spell(field, Math.max(first, field.kind.min()), named);
      items.add(run == 0 ? start : start + "-" + spell(field, first + run, named));
      offset += run;
    }
    return items.toString();
  }

  private static String spell(FieldReader field, int value, boolean named) {
    return named ? field.kind.shortName(value) : String.valueOf(field.spec.numberOf(value));
  }

  /** {@code 5-59/15} for {@code 5/15}. */
  static @Nullable String closedStep(FieldReader field, Item item) {
    Token first = Objects.requireNonNull(item.first());
    String step = Steps.withSlash(item).in(field.draft.text);
    if (item.stepSize() == 0 || first.number() >= field.spec.numberOf(field.kind.max())) {
      return first.span().in(field.draft.text);
    }
    // In a day field a star would change how the two day fields combine.
    if (first.number() == field.spec.starFirst() && !field.kind.isDay()) {
      return "*" + step;
    }
    return first.span().in(field.draft.text)
        + "-"
        + spell(field, field.kind.max(), first.isName())
        + step;
  }

  /** One of the outcomes of {@code ~} or {@code H}. */
  static @Nullable String onePick(FieldReader field, Item item) {
    Token first = item.first();
    if (item.step() == null) {
      int number = first == null ? field.spec.min() : first.number();
      return field.spec.allows(number) && field.kind != FieldKind.YEAR
          ? String.valueOf(number)
          : null;
    }
    boolean fits = item.stepSize() > 0 && item.stepSize() <= field.spec.largestStep();
    return first == null && fits
        ? "*" + Steps.withSlash(item).in(field.draft.text)
        : spelledOut(field, item);
  }

  /** The same marked day in a spelling that the dialect has. */
  static @Nullable String sameDayOtherwise(FieldReader field, Item item, Construct lacking) {
    Draft draft = field.draft;
    Token first = item.first();
    int count = item.last() == null ? 0 : item.last().number();
    String day = first == null ? "" : first.span().in(draft.text);
    if (!field.isAlone(item)
        || (field.kind == FieldKind.DAY_OF_WEEK
            && first != null
            && !field.spec.allows(first.number()))) {
      return null;
    }
    return switch (lacking) {
      case LAST_MEANS_SATURDAY -> spell(field, WeekDays.SATURDAY, draft.has(Construct.NAMES));
      case DAYS_BEFORE_LAST ->
          draft.has(Construct.NEGATIVE_DAY) && count <= 30 ? String.valueOf(-count - 1) : null;
      case LAST_OF_WEEKDAY -> draft.has(Construct.NTH_FROM_END) ? day + "#L" : null;
      case NTH_FROM_END -> draft.has(Construct.LAST_OF_WEEKDAY) && count == -1 ? day + "L" : null;
      case NEGATIVE_DAY ->
          first == null || item.last() != null ? null : countedFromLast(draft, -first.number() - 1);
      default -> null;
    };
  }

  private static @Nullable String countedFromLast(Draft draft, int days) {
    if (days == 0) {
      return draft.has(Construct.LAST_DAY) ? "L" : null;
    }
    return days <= 30 && draft.has(Construct.DAYS_BEFORE_LAST) ? "L-" + days : null;
  }

  static @Nullable String nameMeant(FieldReader field, Token token, boolean hasNames) {
    if (token.isName()) {
      return spell(field, field.spec.valueOf(token.number()), hasNames);
    }
    String word = token.span().in(field.draft.text);
    List<String> names = field.kind.names();
    List<String> spellings = new ArrayList<>(names);
    for (String name : names) {
      spellings.add(name.substring(0, 3));
    }
    String nearest = Spelling.nearest(word, spellings);
    return nearest == null
        ? null
        : spell(field, field.kind.min() + spellings.indexOf(nearest) % names.size(), hasNames);
  }

  static List<Fix> outOfRange(FieldReader field, Item item, Token token) {
    FieldSpec spec = field.spec;
    int number = token.number();
    boolean isEnd = token.start() > item.start();
    if (field.kind == FieldKind.DAY_OF_WEEK && (number == 0 || number == 7)) {
      return write(item.span(), withSunday(field, item));
    }
    if (item.form() == Form.RANGE
        && (number == spec.max() + 1 || number == spec.min() - 1)
        && isEnd == (number > spec.max())) {
      return write(token.span(), String.valueOf(isEnd ? spec.max() : spec.min()));
    }
    if (item.form() != Form.VALUE) {
      return List.of();
    }
    List<Fix> fixes = new ArrayList<>(swappedWithMinute(field, item, token));
    if (number == spec.min() - 1 || (spec.min() == 0 && number == spec.cycle())) {
      fixes.addAll(write(token.span(), String.valueOf(spec.min())));
    }
    return fixes;
  }

  /**
   * A weekday item in Unix numbers, where Sunday is 0 or 7, for a dialect that lacks one of those.
   */
  private static @Nullable String withSunday(FieldReader field, Item item) {
    Token first = item.first();
    if (first == null || (item.form() == Form.VALUE && item.step() != null)) {
      return null;
    }
    boolean named = field.spec.min() > 0;
    if (item.form() != Form.RANGE) {
      boolean marked = item.form() == Form.NTH_OF_WEEKDAY || item.form() == Form.LAST_OF_WEEKDAY;
      String mark = field.draft.text.substring(first.end(), item.end());
      return marked || mark.isEmpty() ? spell(field, WeekDays.SUNDAY, named) + mark : null;
    }
    Token last = Objects.requireNonNull(item.last());
    int from = first.number() - (first.isName() ? field.spec.min() : 0);
    int to = last.number() - (last.isName() ? field.spec.min() : 0);
    if (from > 7 || to > 7 || item.stepSize() == 0) {
      return null;
    }
    return list(
        field,
        field.spec.numberOf(from),
        from <= to ? to - from : Math.floorMod(to - from, 7),
        item.stepSize(),
        named);
  }

  /** For {@code 6 35 * * *}, which is 06:35 in the order of a clock. */
  private static List<Fix> swappedWithMinute(FieldReader field, Item item, Token hour) {
    Field minutes = field.draft.field(FieldKind.MINUTE);
    if (field.kind != FieldKind.HOUR
        || minutes == null
        || !field.isAlone(item)
        || item.step() != null
        || hour.number() > FieldKind.MINUTE.max()
        || minutes.items().size() > 1) {
      return List.of();
    }
    Item minute = minutes.items().get(0);
    if (minute.form() != Form.VALUE
        || minute.step() != null
        || minutes.values().first() > field.kind.max()) {
      return List.of();
    }
    String text = field.draft.text;
    String time =
        (minutes.values().first() < 10 ? "0" : "") + minutes.values().first() + ":" + hour.number();
    return List.of(
        Fix.offer(
            "Swap the minute and the hour, to run at " + time,
            new Edit(minute.span(), item.span().in(text)),
            new Edit(item.span(), minute.span().in(text))));
  }

  /** What a malformed item was probably meant to be, if the dialect accepts that. */
  static @Nullable String wellFormed(FieldReader field, Item item) {
    Draft draft = field.draft;
    if (draft.isTrial) {
      return null;
    }
    String typed = item.span().in(draft.text);
    Item head = ItemParser.plainPrefix(draft.text, field.spec, item.start(), item.end());
    List<String> guesses = new ArrayList<>();
    guesses.add(
        typed
            .replace("..", "-")
            .replace("--", "-")
            .replace(';', ',')
            .replace('\\', '/')
            .replace("//", "/"));
    if (typed.startsWith("*")) {
      guesses.add("*/" + typed.substring(1));
    }
    if (head != null) {
      guesses.add(head.span().in(draft.text));
    }
    for (String guess : guesses) {
      Draft trial = Draft.trial(guess, draft.dialect);
      FieldReader.read(trial, field.spec, 0, guess.length());
      if (trial.faults == 0) {
        return guess;
      }
    }
    return null;
  }
}
