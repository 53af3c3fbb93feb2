package dev.cronls.dialect;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a scheduler's expressions are written. The parser, completion and the printer all read it.
 */
@SuppressWarnings("EnumOrdinal") // Ordinals index the tables, and never leave this class.
public final class Grammar {
  /** What surrounds or replaces the fields. */
  public enum Notation {
    FIELDS,
    /** {@code cron(fields)} or {@code rate(5 minutes)}. */
    CALL,
    /** Fields on each of several lines, with comments, and perhaps {@code TZ=} first. */
    LINES,
    /** systemd's {@code Mon *-*-* 09:00}. */
    CALENDAR
  }

  private final Notation notation;
  private final DayRule dayRule;
  private final List<FieldSpec> fields;
  private final List<List<FieldSpec>> layouts;
  private final List<Macro> macros;

  // One bit for each constant, because these are tested for every item that is read.
  private final long constructs;
  private final long undocumented;
  private final long quirks;

  private Grammar(Builder builder) {
    notation = builder.notation;
    dayRule = builder.dayRule;
    fields = List.of(builder.fields);
    List<List<FieldSpec>> chosen = new ArrayList<>();
    for (Layout layout : builder.layouts) {
      chosen.add(layout.of(fields));
    }
    layouts = List.copyOf(chosen);
    macros = List.copyOf(builder.macros);
    constructs = builder.constructs;
    undocumented = builder.undocumented;
    quirks = builder.quirks;
  }

  /** Five fields of plain numbers, weekdays from 0 to 6, any step and no macros. */
  static Builder with(DayRule dayRule) {
    return new Builder(dayRule);
  }

  public Notation notation() {
    return notation;
  }

  public DayRule dayRule() {
    return dayRule;
  }

  /** The orders of fields that it accepts, the usual one first. */
  public List<List<FieldSpec>> layouts() {
    return layouts;
  }

  public List<FieldSpec> usualLayout() {
    return layouts.get(0);
  }

  /** The layout with this many fields. */
  public @Nullable List<FieldSpec> layout(int count) {
    for (int i = 0; i < layouts.size(); i++) {
      if (layouts.get(i).size() == count) {
        return layouts.get(i);
      }
    }
    return null;
  }

  /** Whether some layout has this field. */
  public boolean has(FieldKind kind) {
    for (List<FieldSpec> layout : layouts) {
      for (FieldSpec spec : layout) {
        if (spec.kind() == kind) {
          return true;
        }
      }
    }
    return false;
  }

  public FieldSpec field(FieldKind kind) {
    return fields.get(kind.ordinal());
  }

  public List<Macro> macros() {
    return macros;
  }

  public boolean has(Construct construct) {
    return (constructs & bit(construct)) != 0;
  }

  public boolean has(Quirk quirk) {
    return (quirks & bit(quirk)) != 0;
  }

  /** Whether the documentation neither offers this construct nor rules it out. */
  public boolean leavesOpen(Construct construct) {
    return (undocumented & bit(construct)) != 0;
  }

  private static long bit(Enum<?> constant) {
    return 1L << constant.ordinal();
  }

  private static long bits(Enum<?>[] constants) {
    long bits = 0;
    for (Enum<?> constant : constants) {
      bits |= bit(constant);
    }
    return bits;
  }

  /** Collects what sets a dialect apart from the plainest one. */
  static final class Builder {
    private final DayRule dayRule;
    private final FieldSpec[] fields = new FieldSpec[FieldKind.values().length];
    private Notation notation = Notation.FIELDS;
    private List<Layout> layouts = List.of(Layout.FIVE);
    private List<Macro> macros = List.of();
    private long constructs;
    private long undocumented;
    private long quirks;

    private Builder(DayRule dayRule) {
      this.dayRule = dayRule;
      for (FieldKind kind : FieldKind.values()) {
        fields[kind.ordinal()] = FieldSpec.of(kind);
      }
    }

    Builder notation(Notation notation) {
      this.notation = notation;
      return this;
    }

    Builder layouts(Layout... usualFirst) {
      layouts = List.of(usualFirst);
      return this;
    }

    /** The numbers that a field takes, all of which {@code *} covers. */
    Builder numbers(FieldKind kind, int min, int max) {
      return numbers(kind, min, max, min, max);
    }

    Builder numbers(FieldKind kind, int min, int max, int starFirst, int starLast) {
      int step = fields[kind.ordinal()].largestStep();
      fields[kind.ordinal()] = new FieldSpec(kind, min, max, starFirst, starLast, step);
      return this;
    }

    /** In the order of {@link FieldKind}, from the second on. */
    Builder largestSteps(int... steps) {
      for (int i = 0; i < steps.length; i++) {
        FieldSpec old = fields[i];
        fields[i] =
            new FieldSpec(
                old.kind(), old.min(), old.max(), old.starFirst(), old.starLast(), steps[i]);
      }
      return this;
    }

    Builder macros(List<Macro> macros) {
      this.macros = macros;
      return this;
    }

    Builder has(Construct... more) {
      constructs |= bits(more);
      return this;
    }

    Builder undocumented(Construct... more) {
      undocumented |= bits(more);
      return this;
    }

    Builder quirks(Quirk... more) {
      quirks |= bits(more);
      return this;
    }

    Grammar build() {
      return new Grammar(this);
    }
  }
}
