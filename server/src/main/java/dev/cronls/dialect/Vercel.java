package dev.cronls.dialect;

import static dev.cronls.dialect.Construct.LAST_DAY;
import static dev.cronls.dialect.Construct.LAST_OF_WEEKDAY;
import static dev.cronls.dialect.Construct.NEAREST_WORKDAY;
import static dev.cronls.dialect.Construct.NTH_OF_WEEKDAY;
import static dev.cronls.dialect.Construct.OPEN_STEP;
import static dev.cronls.dialect.Construct.QUESTION_MARK;
import static dev.cronls.dialect.Construct.WRAPPED_RANGE;

import dev.cronls.schedule.ClockChangeRule.Gap;
import dev.cronls.schedule.ClockChangeRule.Overlap;
import java.util.List;

/** A cron job in {@code vercel.json}. */
final class Vercel {
  static final Dialect DIALECT =
      Dialect.named(
              "vercel", "Vercel", Evidence.read("the documentation and the schema of CLI 64.0.2"))
          .zones(Zones.pinnedBy("timezone", Zones.Default.DEFAULT_UTC, Zones.Names.IANA))
          .clockChanges(Gap.UNKNOWN, Overlap.UNKNOWN)
          .clockChangeCaveat("Vercel does not document what happens when the clock changes.")
          .note("Entries under `crons` always run in UTC; only the beta `schedules` take a zone.")
          .note(
              Note.Bearing.MORE_THAN_DAILY,
              "On the Hobby plan, a job that runs more than once a day reportedly fails the deployment.")
          .places(places())
          .build(
              Grammar.with(DayRule.ONE_IS_STAR)
                  .undocumented(
                      OPEN_STEP,
                      WRAPPED_RANGE,
                      QUESTION_MARK,
                      LAST_DAY,
                      NEAREST_WORKDAY,
                      LAST_OF_WEEKDAY,
                      NTH_OF_WEEKDAY),
              new Snippet(
                  "json",
                  "{\n  \"crons\": [\n",
                  "    { \"path\": \"/api/job\", \"schedule\": \"<expression>\" }",
                  ",\n",
                  "\n  ]\n}"));

  private Vercel() {}

  private static List<Place> places() {
    return List.of(
        Place.under("json", "crons[]", "a cron job in vercel.json")
            .inFiles("vercel.json")
            .schedule("schedule")
            .label("path"),
        Place.under("json", "schedules.*", "a schedule in vercel.json")
            .inFiles("vercel.json")
            .schedule("schedule")
            .zone("timezone"));
  }
}
