package dev.cronls.lint;

import dev.cronls.dialect.Dialect;
import dev.cronls.document.Assignment;
import dev.cronls.document.BareSchedule;
import dev.cronls.document.Document;
import dev.cronls.document.Job;
import dev.cronls.document.Placement;
import dev.cronls.document.ScheduleSite;
import dev.cronls.document.Setup;
import dev.cronls.settings.Settings;
import dev.cronls.syntax.Problem;
import dev.cronls.syntax.Reading;
import dev.cronls.text.Severity;
import dev.cronls.text.Span;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Runs a chosen set of rules over one piece of a document, at the user's severities. */
public final class Linter {
  /** The code of the finding that stands in for a rule that failed. */
  public static final String INTERNAL_ERROR = "internal-error";

  private final Rule.OfSchedule[] ofSchedule;
  private final Rule.OfJob[] ofJob;
  private final Rule.OfAssignment[] ofAssignment;
  private final Rule.OfDocument[] ofDocument;
  private final Map<String, Severity> severities;
  private final Instant now;
  private final List<RuntimeException> failures = new ArrayList<>();

  Linter(List<Rule> rules, Map<String, Severity> severities, Instant now) {
    this.severities = severities;
    this.now = now;
    ofSchedule = only(rules, Rule.OfSchedule.class).toArray(new Rule.OfSchedule[0]);
    ofJob = only(rules, Rule.OfJob.class).toArray(new Rule.OfJob[0]);
    ofAssignment = only(rules, Rule.OfAssignment.class).toArray(new Rule.OfAssignment[0]);
    ofDocument = only(rules, Rule.OfDocument.class).toArray(new Rule.OfDocument[0]);
  }

  /** The same rules at a later time, with no failures yet. */
  Linter(Linter earlier, Instant now) {
    severities = earlier.severities;
    this.now = now;
    ofSchedule = earlier.ofSchedule;
    ofJob = earlier.ofJob;
    ofAssignment = earlier.ofAssignment;
    ofDocument = earlier.ofDocument;
  }

  private static <T> List<T> only(List<Rule> rules, Class<T> type) {
    List<T> ofType = new ArrayList<>();
    for (Rule rule : rules) {
      if (type.isInstance(rule)) {
        ofType.add(type.cast(rule));
      }
    }
    return ofType;
  }

  /** The rules that these settings leave on. */
  public static Linter of(Settings settings, Instant now) {
    List<Rule> rules = new ArrayList<>();
    for (Rule rule : Rules.all()) {
      if (settings.rules().getOrDefault(rule.code(), rule.severity()) != Severity.OFF) {
        rules.add(rule);
      }
    }
    return new Linter(rules, settings.rules(), now);
  }

  /** The advice rules that these settings leave off. */
  static Linter ofAdvice(Settings settings, Instant now) {
    List<Rule> rules = Rules.all();
    rules.removeIf(
        rule ->
            rule.severity() != Severity.OFF
                || settings.rules().getOrDefault(rule.code(), Severity.OFF) != Severity.OFF);
    return new Linter(rules, Map.of(), now);
  }

  /** The findings on a schedule and, in a crontab, on its job. Spans are the site's own. */
  public List<Finding> check(ScheduleSite site) {
    Report report = new Report(now, site.masked());
    for (Problem problem : site.problems()) {
      addProblem(problem, site, report);
    }
    if (!site.reading().lineSpans().isEmpty()) {
      return checkLines(site, configured(report));
    }
    checkMeaning(site, report);
    if (site instanceof Job job && job.hasClearColumns()) {
      for (Rule.OfJob rule : ofJob) {
        try {
          report.startRule(rule);
          rule.checkJob(job, report);
        } catch (RuntimeException failure) {
          failed(rule, failure, report);
        }
      }
    }
    return configured(report);
  }

  /** Where a string holds a schedule on each line, the rules judge each by itself. */
  private List<Finding> checkLines(ScheduleSite site, List<Finding> ofParser) {
    List<Finding> findings = new ArrayList<>(ofParser);
    List<Reading> lines = site.reading().lines();
    for (int i = 0; i < lines.size(); i++) {
      Span span = site.reading().lineSpans().get(i);
      String masked = span.in(site.masked());
      Report report = new Report(now, masked);
      checkMeaning(
          new BareSchedule(span.in(site.text()), masked, lines.get(i), site.zone(), site.context()),
          report);
      for (Finding finding : configured(report)) {
        findings.add(finding.placed(new Placement.Shifted(span.start())));
      }
    }
    return findings;
  }

  private void checkMeaning(ScheduleSite site, Report report) {
    for (Rule.OfSchedule rule : ofSchedule) {
      try {
        report.startRule(rule);
        rule.check(site, report);
      } catch (RuntimeException failure) {
        failed(rule, failure, report);
      }
    }
  }

  List<Finding> check(Assignment assignment, Setup setup) {
    Report report = new Report(now, assignment.masked());
    for (Rule.OfAssignment rule : ofAssignment) {
      try {
        report.startRule(rule);
        rule.checkAssignment(assignment, setup, report);
      } catch (RuntimeException failure) {
        failed(rule, failure, report);
      }
    }
    return configured(report);
  }

  List<Finding> check(Document document) {
    Report report = new Report(now, "");
    for (Rule.OfDocument rule : ofDocument) {
      try {
        report.startRule(rule);
        rule.checkDocument(document, report);
      } catch (RuntimeException failure) {
        failed(rule, failure, report);
      }
    }
    return configured(report);
  }

  /** What rules have thrown so far, for the log. */
  List<RuntimeException> failures() {
    return failures;
  }

  private static void addProblem(Problem problem, ScheduleSite site, Report report) {
    Rule rule = Rules.byCode(problem.code());
    report.startCode(problem.code(), problem.severity());
    Report.Entry draft =
        report
            .add(problem.span(), problem.message())
            .fixes(problem::fixes)
            .fixes(() -> rule == null ? List.of() : rule.fixesFor(problem, site));
    boolean mayBeRefused =
        problem.isError()
            || (problem.severity().isFault() && problem.code().equals(Problem.NOT_PORTABLE));
    if (mayBeRefused && site instanceof Job) {
      for (Dialect daemon : site.dialect().likely()) {
        if (site.reading().isRefusedBy(daemon)) {
          draft.refusedBy(daemon);
        }
      }
    }
  }

  /** A check that did not run must not pass for one that found nothing. */
  private void failed(Rule rule, RuntimeException failure, Report report) {
    failures.add(failure);
    report.addFailure("cronls could not check " + rule.code() + " here: " + failure);
  }

  private List<Finding> configured(Report report) {
    List<Finding> findings = report.findings();
    if (findings.isEmpty() || severities.isEmpty()) {
      return findings;
    }
    List<Finding> configured = new ArrayList<>();
    for (Finding finding : findings) {
      Severity severity = severities.getOrDefault(finding.code(), finding.severity());
      if (severity != Severity.OFF) {
        configured.add(finding.withSeverity(severity));
      }
    }
    return configured;
  }
}
