package dev.cronls.dialect;

import static dev.cronls.dialect.Quirk.SHORT_LAYOUT_DISPUTED;

import dev.cronls.schedule.ClockChangeRule.Gap;
import dev.cronls.schedule.ClockChangeRule.Overlap;

/** Amazon EventBridge Scheduler. */
final class EventBridgeScheduler {
  static final Dialect DIALECT =
      Dialect.named(
              "eventbridge", "EventBridge Scheduler", Evidence.read("the Scheduler user guide"))
          .zones(
              Zones.pinnedBy(
                  "ScheduleExpressionTimezone", Zones.Default.DEFAULT_UTC, Zones.Names.IANA))
          .clockChanges(Gap.SKIP, Overlap.FIRST)
          .build(
              EventBridgeRule.grammar()
                  .layouts(Layout.WITH_YEAR, Layout.FIVE)
                  .has(Construct.AT)
                  .quirks(SHORT_LAYOUT_DISPUTED),
              Snippet.lines(
                  "yaml",
                  "Resources:\n",
                  """
                    Schedule<n>:
                      Type: AWS::Scheduler::Schedule
                      Properties:
                        ScheduleExpression: "<expression>"[[
                        ScheduleExpressionTimezone: <zone>]]
                        FlexibleTimeWindow:
                          Mode: "OFF"
                        Target:
                          Arn: my-target-arn
                          RoleArn: my-role-arn\
                  """));

  private EventBridgeScheduler() {}
}
