package dev.cronls.ide.builder;

import dev.cronls.convert.Conversion;
import dev.cronls.convert.Conversion.Outcome;
import dev.cronls.dialect.Dialect;
import dev.cronls.document.BareSchedule;
import dev.cronls.document.Crontab;
import dev.cronls.document.Document;
import dev.cronls.document.Line;
import dev.cronls.document.Located;
import dev.cronls.ide.Conversions;
import dev.cronls.ide.InForce;
import dev.cronls.settings.Kind;
import dev.cronls.syntax.Status;
import dev.cronls.text.Edit;
import dev.cronls.text.Span;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** What comes of putting a draft in the place of the schedule that it came from. */
public sealed interface WriteBack {
  /**
   * It can be done.
   *
   * @param text the document after the edits
   * @param schedule the new one, in that text
   */
  record Written(List<Edit> edits, String text, Located schedule, List<String> remarks)
      implements WriteBack {}

  /** It cannot, for the reason in these sentences. */
  record Refused(String reason) implements WriteBack {}

  /** Takes the place where the original was last seen, or null if there is none. */
  static WriteBack of(
      Document document, @Nullable InForce place, Original original, Draft draft, Instant now) {
    Located target = place == null ? null : place.schedule();
    if (target == null || !target.site().expression().equals(original.expression())) {
      return new Refused(
          "The schedule in the file has changed since the builder read it. Open the builder on it again.");
    }
    return inDialect(
        target.site().dialect(),
        draft.site(),
        now,
        (expression, remarks) -> write(document, target, expression, draft.site(), remarks));
  }

  /** The blank line of a crontab at an offset, where a new job can go. */
  static @Nullable Span blankLineAt(Document document, int offset) {
    if (document instanceof Crontab crontab) {
      int index = crontab.indexAt(offset);
      if (crontab.lines().get(index) instanceof Line.Inert line && line.type() == Line.Type.BLANK) {
        return crontab.spanOf(index);
      }
    }
    return null;
  }

  /** Begins a job on a blank line. It has no command, so nothing runs until the user gives one. */
  static WriteBack newJob(Document document, int offset, Draft draft, Instant now) {
    Span blank = blankLineAt(document, offset);
    if (blank == null || !(document instanceof Crontab crontab)) {
      return new Refused("The line is no longer blank. Open the builder on it again.");
    }
    return inDialect(
        crontab.setup().dialect(),
        draft.site(),
        now,
        (expression, remarks) -> insert(crontab, blank, expression, draft.site(), remarks));
  }

  private static WriteBack inDialect(
      Dialect dialect,
      BareSchedule site,
      Instant now,
      BiFunction<String, List<String>, WriteBack> write) {
    if (site.reading().status() == Status.INVALID) {
      return new Refused("The schedule is not valid for " + site.dialect().name() + ".");
    }
    if (dialect.equals(site.dialect())) {
      return write.apply(site.expression(), List.of());
    }
    Conversion conversion = Conversions.of(site, dialect, now);
    if (conversion.outcome() != Outcome.EXACT || conversion.expressions().size() != 1) {
      String why =
          "The file is read by " + dialect.name() + ", where no one expression has these times. ";
      return new Refused((why + String.join(" ", conversion.differences())).strip());
    }
    String expression = conversion.expressions().get(0);
    List<String> remarks =
        new ArrayList<>(List.of("Written as `" + expression + "` for " + dialect.name() + "."));
    remarks.addAll(conversion.differences());
    return write.apply(expression, remarks);
  }

  private static WriteBack insert(
      Crontab crontab, Span blank, String expression, BareSchedule draft, List<String> remarks) {
    String lineEnd = crontab.text().contains("\r\n") ? "\r\n" : "\n";
    boolean isLast = blank.end() == crontab.text().length();
    List<Edit> edits = List.of(new Edit(blank, expression + " " + (isLast ? lineEnd : "")));
    String text = Edit.apply(crontab.text(), edits);
    Located job = Document.of(text, crontab.context()).scheduleAt(blank.start());
    if (job == null || !job.site().expression().equals(expression)) {
      return unreadable(expression);
    }
    List<String> said = new ArrayList<>(remarks);
    said.addAll(Draft.zoneChange(draft.zone(), job.site().zone(), List.of()));
    boolean hasUser = crontab.kind().value() == Kind.SYSTEM;
    said.add(hasUser ? "Now type its user and its command." : "Now type its command.");
    return new Written(edits, text, job, said);
  }

  /** Reads the result again, since a place may take less than its dialect does. */
  private static WriteBack write(
      Document document,
      Located target,
      String expression,
      BareSchedule draft,
      List<String> remarks) {
    List<Edit> edits =
        target
            .placement()
            .toDocument(List.of(new Edit(target.site().reading().span(), expression)));
    if (edits != null) {
      String text = Edit.apply(document.text(), edits);
      List<Located> before = document.schedules();
      List<Located> after = Document.of(text, document.context()).schedules();
      int index =
          (int)
              before.stream().filter(other -> other.span().start() < target.span().start()).count();
      if (after.size() == before.size()
          && after.get(index).site().expression().equals(expression)) {
        List<String> said = new ArrayList<>(remarks);
        said.addAll(Draft.zoneChange(draft.zone(), after.get(index).site().zone(), List.of()));
        return new Written(edits, text, after.get(index), said);
      }
    }
    return unreadable(expression);
  }

  private static Refused unreadable(String expression) {
    return new Refused(
        "The file would not read `" + expression + "` as one schedule in that place.");
  }
}
