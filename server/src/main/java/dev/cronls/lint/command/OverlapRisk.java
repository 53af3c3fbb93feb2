package dev.cronls.lint.command;

import dev.cronls.dialect.Daemon;
import dev.cronls.dialect.Daemon.Trait;
import dev.cronls.document.Assignment;
import dev.cronls.document.Job;
import dev.cronls.document.Programs;
import dev.cronls.lint.Page;
import dev.cronls.lint.Page.Example;
import dev.cronls.lint.Report;
import dev.cronls.lint.Rule;
import dev.cronls.lint.shell.Command;
import dev.cronls.lint.shell.Script;
import dev.cronls.lint.shell.VariableNames;
import dev.cronls.schedule.Recurrence;
import dev.cronls.text.Edit;
import dev.cronls.text.Fix;
import dev.cronls.text.Severity;
import dev.cronls.text.Span;
import java.util.List;

final class OverlapRisk implements Rule.OfJob {
  /** A run every quarter of an hour, or more often. */
  private static final int FREQUENT_PER_HOUR = 4;

  @Override
  public String code() {
    return "overlap-risk";
  }

  @Override
  public Severity severity() {
    return Severity.OFF;
  }

  @Override
  public Page page() {
    return Page.of(
        "A frequent job takes no lock.",
        "Most daemons start a job on time whether or not its last run has ended. One slow run then"
            + " slows the next, and copies pile up. Under a lock, a run that finds the last one"
            + " still going is skipped. BusyBox and supercronic do that by themselves.",
        "When the program takes a lock of its own, or runs may safely overlap.",
        Example.ofLines(
            "*/5 * * * * /usr/local/bin/poll",
            "*/5 * * * * flock -n /tmp/poll.lock /usr/local/bin/poll"));
  }

  @Override
  public void checkJob(Job job, Report report) {
    Recurrence recurrence = job.recurrence();
    if (recurrence == null
        || recurrence.minutes().size() < FREQUENT_PER_HOUR
        || job.daemon().has(Trait.SKIPS_WHILE_RUNNING)) {
      return;
    }
    Script script = Script.of(job);
    if (!Advice.suits(job, script) || takesLock(script)) {
      return;
    }
    String locker = job.daemon().date() == Daemon.DateCommand.BSD ? "lockf -t 0" : "flock -n";
    report
        .add(
            Advice.anchor(script),
            "This job starts "
                + recurrence.minutes().size()
                + " times an hour, even while its last run is still going. Run it under `"
                + locker
                + "`.")
        .fixes(() -> wrap(job, script, locker));
  }

  private static boolean takesLock(Script script) {
    return Advice.mentions(
        script, "flock", "lockf", "lockrun", "setlock", "lckdo", "run-one", "solo", "pgrep",
        "pidof", ".lock");
  }

  private static List<Fix> wrap(Job job, Script script, String locker) {
    Span code = script.code();
    Command first = script.commands().get(0);
    String prefix = locker + " " + lockFile(script) + " ";
    String title = "Skip a run while the last one is still going";
    if (first.ending().isEmpty()
        && !first.isPrefixed()
        && !Programs.isBuiltIn(first.name())
        && !first.words().isEmpty()
        && first.words().get(0).start() == code.start()) {
      return List.of(Fix.offer(title, Edit.insert(code.start(), prefix)));
    }
    Assignment shell = job.variables().own("SHELL");
    String program = shell == null ? "/bin/sh" : "\"$SHELL\"";
    String quoted = "'" + code.in(job.text()).replace("'", "'\\''") + "'";
    return List.of(Fix.offer(title, new Edit(code, prefix + program + " -c " + quoted)));
  }

  /** Named for people after the program, and told apart from others by the whole command. */
  private static String lockFile(Script script) {
    String program = script.commands().get(0).program();
    String name = program.substring(0, VariableNames.end(program, 0));
    String mark = Integer.toHexString(script.code().in(script.text()).hashCode());
    return "/tmp/"
        + (name.isEmpty() || Programs.isBuiltIn(name) ? "job" : name)
        + "-"
        + mark
        + ".lock";
  }
}
