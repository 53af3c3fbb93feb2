package dev.cronls.syntax;

import dev.cronls.dialect.FieldKind;
import dev.cronls.schedule.Recurrence;
import dev.cronls.schedule.ValueSet;
import dev.cronls.syntax.Item.Form;
import dev.cronls.text.Severity;
import org.jspecify.annotations.Nullable;

/**
 * A defect of systemd 252: a step that overshoots its field is carried into the next one, and when
 * that rolls over too, the remainder stays and hides the runs before it.
 */
final class CalendarOvershoots {
  private CalendarOvershoots() {}

  static void check(Draft draft, Recurrence recurrence) {
    for (Field field : draft.fields) {
      String rollover = rollover(field.kind(), recurrence);
      if (rollover != null && field.items().size() == 1) {
        check(draft, field, field.items().get(0), rollover);
      }
    }
  }

  /** The period that begins when the field's parent rolls over, if the schedule is running then. */
  private static @Nullable String rollover(FieldKind kind, Recurrence recurrence) {
    return switch (kind) {
      case SECOND -> recurrence.minutes().has(59) && recurrence.minutes().has(0) ? "an hour" : null;
      case MINUTE -> recurrence.hours().has(23) && recurrence.hours().has(0) ? "a day" : null;
      case HOUR ->
          recurrence.days().ofMonth().dates().has(31) && recurrence.days().ofMonth().dates().has(1)
              ? "a month"
              : null;
      case DAY_OF_MONTH ->
          recurrence.months().has(12) && recurrence.months().has(1) ? "a year" : null;
      default -> null;
    };
  }

  private static void check(Draft draft, Field field, Item item, String period) {
    ValueSet values = field.values();
    int carried = values.last() + item.stepSize() - field.spec().cycle();
    if (item.form() != Form.VALUE
        || item.step() == null
        || values.last() == field.kind().max()
        || carried <= values.first()) {
      return;
    }
    String closed = values.first() + ".." + values.last() + Steps.withSlash(item).in(draft.text);
    String message =
        "With "
            + draft.quote(item.span())
            + " in the "
            + field.kind().label()
            + " field, systemd 252 can lose the first run of "
            + period
            + ", because the last step overshoots."
            + Repairs.advice(closed);
    draft.add(
        new Problem(
            Problem.MISREAD_SYNTAX,
            Severity.INFO,
            item.span(),
            message,
            Repairs.write(item.span(), closed)));
  }
}
