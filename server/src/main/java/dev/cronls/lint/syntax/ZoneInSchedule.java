package dev.cronls.lint.syntax;

import dev.cronls.lint.Page;
import dev.cronls.lint.Page.Example;
import dev.cronls.lint.Rule;
import dev.cronls.text.Severity;

final class ZoneInSchedule implements Rule {
  @Override
  public String code() {
    return "zone-in-schedule";
  }

  @Override
  public Severity severity() {
    return Severity.ERROR;
  }

  @Override
  public Page page() {
    return Page.of(
        "A Kubernetes schedule names its own time zone.",
        "Since version 1.29 the API server refuses a new CronJob whose schedule holds `TZ=`"
            + " or `CRON_TZ=`. The zone belongs in `spec.timeZone`.",
        "When the cluster is older than 1.25, which has no `timeZone` field.",
        Example.ofFile(
            "cronjob.yaml",
            "apiVersion: batch/v1\nkind: CronJob\nspec:\n  schedule: \"CRON_TZ=Asia/Tokyo 30 6 * * *\"\n",
            "apiVersion: batch/v1\nkind: CronJob\nspec:\n  schedule: \"30 6 * * *\"\n  timeZone: Asia/Tokyo\n"));
  }
}
