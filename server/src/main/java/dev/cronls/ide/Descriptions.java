package dev.cronls.ide;

import dev.cronls.document.Job;
import dev.cronls.document.ScheduleSite;
import dev.cronls.ide.explain.Explanation;
import java.util.function.Function;

/** Describes schedules for the views that an editor asks for again after every edit. */
final class Descriptions {
  private static final Function<Job, String> OF_JOB = Explanation::describe;

  private Descriptions() {}

  static String of(ScheduleSite site) {
    return site instanceof Job job ? job.remembered(OF_JOB) : Explanation.describe(site);
  }
}
