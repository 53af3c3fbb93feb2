package dev.cronls.dialect;

import static dev.cronls.dialect.Construct.DAYS_BEFORE_LAST;
import static dev.cronls.dialect.Construct.LAST_DAY;
import static dev.cronls.dialect.Construct.LAST_MEANS_SATURDAY;
import static dev.cronls.dialect.Construct.LAST_OF_WEEKDAY;
import static dev.cronls.dialect.Construct.LAST_OF_WEEKDAY_IN_LIST;
import static dev.cronls.dialect.Construct.LAST_WORKDAY;
import static dev.cronls.dialect.Construct.MARKED_DATE_IN_LIST;
import static dev.cronls.dialect.Construct.NAMES;
import static dev.cronls.dialect.Construct.NEAREST_WORKDAY;
import static dev.cronls.dialect.Construct.NTH_OF_WEEKDAY;
import static dev.cronls.dialect.Construct.OPEN_STEP;
import static dev.cronls.dialect.Construct.QUESTION_MARK;
import static dev.cronls.dialect.Construct.WRAPPED_RANGE;
import static dev.cronls.dialect.FieldKind.DAY_OF_WEEK;
import static dev.cronls.dialect.Quirk.REFUSES_WEEKDAY_STEP;
import static dev.cronls.dialect.Quirk.REFUSES_WRONG_PLURAL;

import dev.cronls.dialect.Grammar.Notation;
import java.util.List;

/** A scheduled Amazon EventBridge rule. */
final class EventBridgeRule {
  static final Dialect DIALECT =
      Dialect.named("eventbridge-rule", "EventBridge", Evidence.read("the EventBridge user guide"))
          .zones(Zones.ALWAYS_UTC)
          .places(places())
          .build(
              grammar().quirks(REFUSES_WRONG_PLURAL),
              Snippet.lines(
                  "yaml",
                  "Resources:\n",
                  """
                    Rule<n>:
                      Type: AWS::Events::Rule
                      Properties:
                        ScheduleExpression: "<expression>\"\
                  """));

  private EventBridgeRule() {}

  /** What rules share with EventBridge Scheduler. */
  static Grammar.Builder grammar() {
    return Grammar.with(DayRule.ONE_IS_QUESTION_MARK)
        .notation(Notation.CALL)
        .layouts(Layout.WITH_YEAR)
        .numbers(DAY_OF_WEEK, 1, 7)
        .has(
            NAMES,
            OPEN_STEP,
            WRAPPED_RANGE,
            QUESTION_MARK,
            LAST_DAY,
            NEAREST_WORKDAY,
            LAST_MEANS_SATURDAY,
            LAST_OF_WEEKDAY,
            NTH_OF_WEEKDAY)
        .undocumented(LAST_WORKDAY, DAYS_BEFORE_LAST, MARKED_DATE_IN_LIST, LAST_OF_WEEKDAY_IN_LIST)
        .quirks(REFUSES_WEEKDAY_STEP);
  }

  private static List<Place> places() {
    String reason = "a Serverless schedule event";
    return List.of(
        Place.cloudFormation("AWS::Events::Rule", "ScheduleExpression")
            .optionalBeside("Properties.EventPattern"),
        Place.samEvent("Schedule", "Schedule"),
        Place.serverlessEvent(reason).schedule("schedule"),
        Place.serverlessEvent(reason)
            .unless("schedule.method", "scheduler")
            .schedule("schedule.rate[]"),
        Place.serverlessEvent("a Serverless eventBridge event").schedule("eventBridge.schedule"),
        Place.terraform("aws_cloudwatch_event_rule", "schedule_expression")
            .optionalBeside("event_pattern"));
  }
}
