package dev.cronls.syntax;

import dev.cronls.dialect.FieldKind;
import dev.cronls.dialect.FieldSpec;
import dev.cronls.schedule.ValueSet;
import dev.cronls.schedule.Years;
import dev.cronls.syntax.Item.Form;
import dev.cronls.text.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One field of an expression. Items at fault select nothing. */
public final class Field {
  private final String text;
  private final FieldSpec spec;
  private final int start;
  private final int end;
  private final ValueSet values;
  private final Years years;

  /** Null for a lone star or plain numbers, whose items are made only on demand. */
  private final @Nullable List<Item> items;

  Field(
      String text,
      FieldSpec spec,
      int start,
      int end,
      @Nullable List<Item> items,
      ValueSet values,
      Years years) {
    this.text = text;
    this.spec = spec;
    this.start = start;
    this.end = end;
    this.items = items;
    this.values = values;
    this.years = years;
  }

  public FieldSpec spec() {
    return spec;
  }

  public FieldKind kind() {
    return spec.kind();
  }

  public int start() {
    return start;
  }

  public int end() {
    return end;
  }

  public Span span() {
    return new Span(start, end);
  }

  public List<Item> items() {
    return items != null ? items : ItemParser.parseList(text, spec, start, end);
  }

  /**
   * What its plain items select, numbered as in a {@code Schedule}: Sunday is 0. Days such as
   * {@code L} or {@code 5#2} are only in the schedule. For {@code ~} and {@code H}, every value
   * that may be picked. Empty in the year field.
   */
  public ValueSet values() {
    return values;
  }

  /** What the year field selects; {@link Years#ANY} in the others. */
  public Years years() {
    return years;
  }

  /** Whether it is {@code *} or {@code ?} and nothing more. */
  public boolean isLoneStar() {
    return end - start == 1 && (startsWithStar() || text.charAt(start) == '?');
  }

  public boolean startsWithStar() {
    return start < end && text.charAt(start) == '*';
  }

  public boolean has(Form form) {
    if (items == null) {
      return form
          == (startsWithStar() ? Form.STAR : isLoneStar() ? Form.QUESTION_MARK : Form.VALUE);
    }
    for (int i = 0; i < items.size(); i++) {
      if (items.get(i).form() == form) {
        return true;
      }
    }
    return false;
  }

  /** Whether the scheduler picks among the {@link #values}, at random or by a hash. */
  public boolean isPicked() {
    return has(Form.RANDOM) || has(Form.HASHED);
  }
}
