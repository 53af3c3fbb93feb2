package dev.cronls.dialect;

import dev.cronls.dialect.Placement.Strings;
import java.util.HashMap;
import java.util.Map;

/** Each dialect's places. */
public final class Placements {
  private static final Map<String, Placement> BY_ID = new HashMap<>();

  private Placements() {}

  public static Placement of(Dialect dialect) {
    return BY_ID.getOrDefault(dialect.id(), Placement.of());
  }

  static {
    BY_ID.put("kubernetes", kubernetes());
    BY_ID.put("github-actions", githubactions());
    BY_ID.put("gitlab", gitlab());
    BY_ID.put("eventbridge", eventbridge());
    BY_ID.put("eventbridge-rule", eventbridgerule());
    BY_ID.put("cloudflare", cloudflare());
    BY_ID.put("vercel", vercel());
    BY_ID.put("quartz", quartz());
    BY_ID.put("spring", spring());
    BY_ID.put("node-cron", nodecron());
    BY_ID.put("jenkins", jenkins());
    BY_ID.put("systemd", systemd());
  }

  private static Placement kubernetes() {
    return Placement.of(
        Place.under(Place.YAML_OR_JSON + " hcl", "**", "spec.schedule of a CronJob")
            .when("kind", "CronJob")
            .schedule("spec.schedule")
            .zone("spec.timeZone")
            .label("metadata.name"),
        Place.terraform("kubernetes_cron_job_v1", "spec.schedule").zone("spec.timezone"),
        Place.terraform("kubernetes_cron_job", "spec.schedule"));
  }

  private static Placement githubactions() {
    return Placement.of(
        Place.under("yaml", "on.schedule[]", "the schedule trigger of a workflow")
            .inFiles(".github/workflows/* workflow-templates/*")
            .orLanguage("github-actions-workflow")
            .schedule("cron")
            .zone("timezone")
            .label("/name"));
  }

  private static Placement gitlab() {
    return Placement.of(Place.terraform("gitlab_pipeline_schedule", "cron").zone("cron_timezone"));
  }

  private static Placement eventbridge() {
    String zone = "Properties.ScheduleExpressionTimezone";
    return Placement.of(
        Place.cloudFormation("AWS::Scheduler::Schedule", "ScheduleExpression").zone(zone),
        Place.samEvent("ScheduleV2", "ScheduleExpression").zone(zone),
        Place.serverlessEvent("a Serverless schedule with method: scheduler")
            .when("schedule.method", "scheduler")
            .schedule("schedule.rate[]")
            .zone("schedule.timezone"),
        Place.terraform("aws_scheduler_schedule", "schedule_expression")
            .zone("schedule_expression_timezone"));
  }

  private static Placement eventbridgerule() {
    String reason = "a Serverless schedule event";
    return Placement.of(
        Place.cloudFormation("AWS::Events::Rule", "ScheduleExpression"),
        Place.samEvent("Schedule", "Schedule"),
        Place.serverlessEvent(reason).schedule("schedule"),
        Place.serverlessEvent(reason)
            .unless("schedule.method", "scheduler")
            .schedule("schedule.rate[]"),
        Place.serverlessEvent("a Serverless eventBridge event").schedule("eventBridge.schedule"),
        Place.terraform("aws_cloudwatch_event_rule", "schedule_expression"));
  }

  private static Placement cloudflare() {
    String formats = "toml json jsonc";
    String files = "wrangler*.* *.wrangler.*";
    String trigger = "a Worker's cron trigger";
    String resource = "cloudflare_workers_cron_trigger";
    return Placement.of(
        Place.under(formats, "triggers", trigger).inFiles(files).schedule("crons[]").label("/name"),
        Place.under(formats, "env.*.triggers", trigger).inFiles(files).schedule("crons[]"),
        Place.under(formats, "workflows[]", "the schedule of a Cloudflare Workflow")
            .inFiles(files)
            .schedule("schedules[]")
            .label("name"),
        Place.terraform(resource, "schedules[]"),
        Place.terraform(resource, "schedules[].cron"),
        Place.terraform("cloudflare_worker_cron_trigger", "schedules[]"));
  }

  private static Placement vercel() {
    return Placement.of(
        Place.under("json", "crons[]", "a cron job in vercel.json")
            .inFiles("vercel.json")
            .schedule("schedule")
            .label("path"),
        Place.under("json", "schedules.*", "a schedule in vercel.json")
            .inFiles("vercel.json")
            .schedule("schedule")
            .zone("timezone"));
  }

  private static Placement quartz() {
    return Placement.of(
        Place.call(
                Place.JVM, "org.quartz.CronScheduleBuilder.cronSchedule", "Quartz's cronSchedule")
            .zone("inTimeZone.0", ".inTimeZone(java.util.TimeZone.getTimeZone(\"%s\"))"),
        Place.call(Place.JVM, "org.quartz.CronExpression", "Quartz's CronExpression")
            .zone("setTimeZone.0"));
  }

  private static Placement spring() {
    String in = "org.springframework.scheduling.";
    return Placement.of(
            Place.call(Place.JVM, in + "annotation.Scheduled", "Spring's @Scheduled")
                .schedule("cron")
                .zone("zone")
                .label("@"),
            Place.call(Place.JVM, in + "support.CronTrigger", "Spring's CronTrigger")
                .zone("1", "java.util.TimeZone.getTimeZone(\"%s\")"),
            Place.call(Place.JVM, in + "support.CronExpression.parse", "Spring's CronExpression"),
            Place.call(Place.JVM, in + "config.CronTask", "Spring's CronTask").schedule("1"),
            Place.call(Place.JVM, ".addCronTask", "Spring's addCronTask")
                .importing(in)
                .schedule("1")
                .zone("2"))
        .holding(Strings.PROPERTY_OR_SCHEDULE)
        .switchedOffBy("-");
  }

  private static Placement nodecron() {
    String options = "{ timezone: '%s' }";
    return Placement.of(
        Place.call("javascript", "node-cron.schedule", "node-cron's schedule")
            .zone("2.timezone", options)
            .label("2.name"),
        Place.call("javascript", "node-cron.createTask", "node-cron's createTask")
            .zone("2.timezone", options)
            .label("2.name"),
        Place.call("javascript", "node-cron.validate", "node-cron's validate"),
        Place.call("javascript", "node-cron.parse", "node-cron's parse"));
  }

  private static Placement jenkins() {
    String[] blocks = {"triggers", "pipelineTriggers"};
    String timer = "a Jenkins cron trigger";
    String poll = "a Jenkins pollSCM trigger";
    return Placement.of(
            Place.call("groovy", "cron", timer).inside(blocks),
            Place.call("groovy", "cron", timer).inside(blocks).schedule("spec"),
            Place.call("groovy", "pollSCM", poll).inside(blocks),
            Place.call("groovy", "pollSCM", poll).inside(blocks).schedule("scmpoll_spec"))
        .holding(Strings.ZONE_THEN_LINES)
        .switchedOffBy("");
  }

  private static Placement systemd() {
    return Placement.of(
            Place.under("unit", "Timer", "OnCalendar= of a timer unit")
                .schedule("OnCalendar")
                .label("/Unit.Description"))
        .holding(Strings.SCHEDULE_THEN_ZONE)
        .switchedOffBy("");
  }
}
