package dev.cronls.ide.builder;

import dev.cronls.convert.Conversion;
import dev.cronls.convert.Conversion.Outcome;
import dev.cronls.dialect.Dialect;
import dev.cronls.document.BareSchedule;
import dev.cronls.document.Document;
import dev.cronls.document.Located;
import dev.cronls.ide.Conversions;
import dev.cronls.ide.InForce;
import dev.cronls.syntax.Status;
import dev.cronls.text.Edit;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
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
    BareSchedule site = draft.site();
    Dialect dialect = target.site().dialect();
    if (site.reading().status() == Status.INVALID) {
      return new Refused("The schedule is not valid for " + site.dialect().name() + ".");
    }
    if (dialect.equals(site.dialect())) {
      return write(document, target, site.expression(), site, List.of());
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
    return write(document, target, expression, site, remarks);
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
    return new Refused(
        "The file would not read `" + expression + "` as one schedule in that place.");
  }
}
