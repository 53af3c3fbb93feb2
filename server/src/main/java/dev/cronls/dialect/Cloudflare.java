package dev.cronls.dialect;

import static dev.cronls.dialect.Construct.DAYS_BEFORE_LAST;
import static dev.cronls.dialect.Construct.LAST_DAY;
import static dev.cronls.dialect.Construct.LAST_MEANS_SATURDAY;
import static dev.cronls.dialect.Construct.LAST_OF_WEEKDAY;
import static dev.cronls.dialect.Construct.LAST_WORKDAY;
import static dev.cronls.dialect.Construct.NAMES;
import static dev.cronls.dialect.Construct.NEAREST_WORKDAY;
import static dev.cronls.dialect.Construct.NTH_OF_WEEKDAY;
import static dev.cronls.dialect.Construct.OPEN_STEP;
import static dev.cronls.dialect.Construct.WORKDAY_BEFORE_LAST;
import static dev.cronls.dialect.Construct.WRAPPED_RANGE;
import static dev.cronls.dialect.FieldKind.DAY_OF_WEEK;
import static dev.cronls.dialect.Quirk.REFUSES_LOWER_CASE_DATE_MARK;
import static dev.cronls.dialect.Quirk.REFUSES_LOWER_CASE_WEEKDAY_MARK;
import static dev.cronls.dialect.Quirk.REFUSES_OUTER_BLANKS;
import static dev.cronls.dialect.Quirk.REFUSES_STAR_BEFORE_COMMA;
import static dev.cronls.dialect.Quirk.STAR_AFTER_COMMA_IS_LOWEST;
import static dev.cronls.dialect.Quirk.WORKDAY_FAILS_AT_MONTH_END;
import static dev.cronls.dialect.Quirk.WRAPPED_RANGE_STARTS_EARLY;

import java.util.List;

/** A cron trigger of a Cloudflare Worker, which saffron reads. */
final class Cloudflare {
  static final Dialect DIALECT =
      Dialect.named("cloudflare", "Cloudflare", Evidence.run("saffron at 90c2af8"))
          .zones(Zones.ALWAYS_UTC)
          .places(places())
          .build(
              Grammar.with(DayRule.EITHER_UNLESS_LONE_STAR)
                  .numbers(DAY_OF_WEEK, 1, 7)
                  .largestSteps(59, 59, 23, 30, 11, 6)
                  .has(
                      NAMES,
                      OPEN_STEP,
                      WRAPPED_RANGE,
                      LAST_DAY,
                      DAYS_BEFORE_LAST,
                      NEAREST_WORKDAY,
                      LAST_WORKDAY,
                      WORKDAY_BEFORE_LAST,
                      LAST_MEANS_SATURDAY,
                      LAST_OF_WEEKDAY,
                      NTH_OF_WEEKDAY)
                  .quirks(
                      REFUSES_OUTER_BLANKS,
                      REFUSES_STAR_BEFORE_COMMA,
                      REFUSES_LOWER_CASE_DATE_MARK,
                      REFUSES_LOWER_CASE_WEEKDAY_MARK,
                      STAR_AFTER_COMMA_IS_LOWEST,
                      WRAPPED_RANGE_STARTS_EARLY,
                      WORKDAY_FAILS_AT_MONTH_END),
              new Snippet("toml", "[triggers]\ncrons = [", "\"<expression>\"", ", ", "]"));

  private Cloudflare() {}

  private static List<Place> places() {
    String formats = "toml json jsonc";
    String files = "wrangler*.* *.wrangler.*";
    String trigger = "a Worker's cron trigger";
    String resource = "cloudflare_workers_cron_trigger";
    return List.of(
        Place.under(formats, "triggers", trigger)
            .inFiles(files)
            .schedule("crons[]")
            .refusingRepeats()
            .label("/name"),
        Place.under(formats, "env.*.triggers", trigger)
            .inFiles(files)
            .schedule("crons[]")
            .refusingRepeats(),
        Place.under(formats, "**.workflows[]", "the schedule of a Cloudflare Workflow")
            .inFiles(files)
            .schedule("schedules[]")
            .label("name"),
        Place.terraform(resource, "schedules[]").refusingRepeats(),
        Place.terraform(resource, "schedules[].cron").refusingRepeats(),
        Place.terraform("cloudflare_worker_cron_trigger", "schedules[]").refusingRepeats());
  }
}
