package dev.cronls.syntax;

import dev.cronls.dialect.FieldKind;
import dev.cronls.dialect.FieldSpec;
import dev.cronls.schedule.ValueSet;
import dev.cronls.schedule.Years;
import dev.cronls.syntax.Item.Form;
import dev.cronls.text.Span;
import java.util.List;

/**
 * One field of an expression. Items at fault select nothing.
 *
 * @param values what its plain items select, numbered as in a {@code Schedule}: Sunday is 0. Days
 *     such as {@code L} or {@code 5#2} are only in the schedule. For {@code ~} and {@code H}, every
 *     value that may be picked. Empty in the year field
 * @param years what the year field selects; {@link Years#ANY} in the others
 */
public record Field(
    FieldSpec spec, int start, int end, List<Item> items, ValueSet values, Years years) {
  public FieldKind kind() {
    return spec.kind();
  }

  public Span span() {
    return new Span(start, end);
  }

  /** Whether it is {@code *} or {@code ?} and nothing more. */
  public boolean isLoneStar() {
    return items.size() == 1 && items.get(0).isStar() && items.get(0).step() == null;
  }

  public boolean startsWithStar() {
    return !items.isEmpty() && items.get(0).form() == Form.STAR;
  }

  public boolean has(Form form) {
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
