package dev.cronls.ide;

import dev.cronls.document.Job;
import dev.cronls.document.ScheduleSite;
import dev.cronls.ide.explain.Explanation;
import java.util.HashMap;
import java.util.Map;

/** Describes the schedules of one document. The jobs of a long crontab share a few. */
final class Descriptions {
  private final Map<String, String> ofJobs = new HashMap<>();

  String of(ScheduleSite site) {
    return site instanceof Job
        ? ofJobs.computeIfAbsent(site.expression(), expression -> Explanation.describe(site))
        : Explanation.describe(site);
  }
}
