package dev.cronls.syntax;

import dev.cronls.dialect.Dialect;
import dev.cronls.dialect.FieldKind;
import dev.cronls.dialect.FieldSpec;
import dev.cronls.dialect.Quirk;
import dev.cronls.schedule.Days;
import dev.cronls.schedule.Recurrence;
import dev.cronls.schedule.ValueSet;
import dev.cronls.schedule.Years;
import java.util.List;

/** Reads a run of words as the fields of a cron expression. */
final class Fields {
  private static final ValueSet ON_THE_MINUTE = ValueSet.of(0);

  private Fields() {}

  /** Reads the first {@code count} words, and reports it if the dialect takes another number. */
  static void read(Draft draft, WordSpans words, int count) {
    List<FieldSpec> layout = draft.grammar.layout(count);
    if (layout == null) {
      Miscount.report(draft, words, count);
      return;
    }
    readAs(draft, words, count, layout);
    Separators.checkSeparators(draft, words, count);
    assemble(draft);
    if (draft.invalid && !draft.isTrial) {
      Foreign.reportSecondsFirst(draft, words, count);
    }
    if (count < draft.grammar.usualLayout().size() && draft.has(Quirk.SHORT_LAYOUT_DISPUTED)) {
      Miscount.reportDisputed(draft, words, count);
    }
  }

  /** Reads as many words as there are both words and fields for. */
  static void readAs(Draft draft, WordSpans words, int count, List<FieldSpec> layout) {
    for (int i = 0; i < Math.min(count, layout.size()); i++) {
      FieldReader.read(draft, layout.get(i), words.start(i), words.end(i));
    }
  }

  /** How a dialect reads a text that is nothing but fields. */
  static Draft trial(String text, Dialect dialect) {
    Draft trial = Draft.trial(text, dialect);
    WordSpans words = new WordSpans(text, 0, text.length());
    trial.end = text.length();
    read(trial, words, words.count());
    return trial;
  }

  private static void assemble(Draft draft) {
    List<Field> fields = draft.fields;
    int at = fields.get(0).kind() == FieldKind.SECOND ? 1 : 0;
    ValueSet seconds = at == 1 ? fields.get(0).values() : ON_THE_MINUTE;
    Field minute = fields.get(at);
    Field hour = fields.get(at + 1);
    Field date = fields.get(at + 2);
    Field month = fields.get(at + 3);
    Field weekday = fields.get(at + 4);
    Years years = fields.get(fields.size() - 1).years();
    Days days = new DayFields(draft, date, weekday).combine();
    Recurrence recurrence =
        new Recurrence(seconds, minute.values(), hour.values(), days, month.values(), years);
    draft.wild = minute.startsWithStar() || hour.startsWithStar();
    draft.schedule =
        draft.invalid || draft.doubt != null
            ? recurrence
            : MonthEnds.check(draft, date, recurrence);
  }
}
