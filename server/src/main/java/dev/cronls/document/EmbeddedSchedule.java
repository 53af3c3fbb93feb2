package dev.cronls.document;

import dev.cronls.document.embedded.FoundSchedule;
import dev.cronls.settings.Context;
import dev.cronls.syntax.Problem;
import dev.cronls.syntax.Reading;
import dev.cronls.syntax.Status;
import java.time.Instant;
import java.util.List;

/** A schedule in a string of a host file. */
public record EmbeddedSchedule(
    FoundSchedule found, Reading reading, ZoneChoice zone, Context context, String commentAbove)
    implements ScheduleSite {

  @Override
  public String text() {
    return found.value().mapped().text();
  }

  @Override
  public String masked() {
    return found.value().masked();
  }

  @Override
  public String expression() {
    return found.switchedOff() ? text().strip() : ScheduleSite.super.expression();
  }

  @Override
  public String dialectReason() {
    return found.reason();
  }

  @Override
  public Status statusAfter(Instant from) {
    return found.switchedOff() ? Status.NEVER : ScheduleSite.super.statusAfter(from);
  }

  @Override
  public List<Problem> problems() {
    return found.switchedOff() ? List.of() : reading.problems();
  }
}
