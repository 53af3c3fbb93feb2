package dev.cronls.syntax;

import dev.cronls.dialect.Dialect;
import dev.cronls.dialect.Dialects;
import dev.cronls.dialect.FieldKind;
import dev.cronls.schedule.Days;
import dev.cronls.schedule.Days.Match;
import dev.cronls.schedule.Recurrence;
import dev.cronls.schedule.ValueSet;
import dev.cronls.schedule.WeekDays;
import dev.cronls.syntax.Item.Form;
import dev.cronls.text.Fix;
import dev.cronls.text.Severity;
import dev.cronls.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * For a crontab whose daemon is not known: asks each likely daemon, and reports where they differ.
 */
final class Portability {
  private static final String PIN =
      " Write what both read alike, or name the daemon with `# cronls: dialect=…`.";

  private Portability() {}

  static void check(Draft draft) {
    if (draft.schedule == null || draft.fields.isEmpty() || draft.zoneSpan != null) {
      return;
    }
    if (draft.faults > 0 || draft.doubt != null || hasRandom(draft)) {
      compareLikely(draft);
    } else if (draft.schedule instanceof Recurrence recurrence && hasDelicateDays(draft)) {
      hintAtOthers(draft, recurrence);
    }
  }

  private static boolean hasRandom(Draft draft) {
    for (int i = 0; i < draft.fields.size(); i++) {
      if (draft.fields.get(i).has(Form.RANDOM)) {
        return true;
      }
    }
    return false;
  }

  private static void compareLikely(Draft draft) {
    List<Problem> own = draft.takeProblems();
    for (Field field : draft.fields) {
      List<Draft> trials = new ArrayList<>();
      boolean agree = true;
      for (Dialect daemon : draft.dialect.standsFor()) {
        Draft trial = trialOf(draft, field, daemon);
        trials.add(trial);
        agree &=
            trial.invalid == trials.get(0).invalid
                && (trial.invalid || trial.doubt == trials.get(0).doubt);
      }
      if (!agree) {
        reportDifference(draft, field, trials, own);
        continue;
      }
      for (Problem problem : own) {
        if (field.span().touches(problem.span())) {
          draft.add(problem.isError() ? namingOthers(draft, field, problem) : problem);
        }
      }
    }
  }

  private static Draft trialOf(Draft draft, Field field, Dialect daemon) {
    Draft trial = Draft.trial(draft.text, daemon);
    FieldReader.read(trial, daemon.grammar().field(field.kind()), field.start(), field.end());
    return trial;
  }

  private static void reportDifference(
      Draft draft, Field field, List<Draft> trials, List<Problem> own) {
    StringJoiner outcomes = new StringJoiner(", but ");
    Span span = field.span();
    List<Fix> fixes = List.of();
    for (Draft trial : trials) {
      outcomes.add(trial.name() + " " + outcome(trial, field));
      for (Problem problem : trial.problems()) {
        span = trial.faults == 1 ? itemAt(field, problem.span()) : span;
        fixes = fixes.isEmpty() ? problem.fixes() : fixes;
      }
    }
    for (Problem problem : own) {
      fixes =
          field.span().touches(problem.span()) && !problem.fixes().isEmpty()
              ? problem.fixes()
              : fixes;
    }
    draft.doubt(Doubt.DEPENDS_ON_DAEMON);
    if (!field.isPicked()) {
      draft.schedule = null;
    }
    draft.warn(
        Problem.NOT_PORTABLE,
        span,
        "Daemons differ on "
            + draft.quote(span)
            + " in the "
            + field.kind().label()
            + " field: "
            + outcomes
            + "."
            + PIN,
        fixes);
  }

  private static Span itemAt(Field field, Span fault) {
    for (Item item : field.items()) {
      if (item.span().overlaps(fault)) {
        return item.span();
      }
    }
    return field.span();
  }

  private static String outcome(Draft trial, Field field) {
    if (trial.invalid) {
      return "refuses it";
    }
    if (trial.doubt == Doubt.MISREAD) {
      int tail = trial.problems().get(trial.problems().size() - 1).span().start();
      return "reads just " + trial.quote(new Span(field.start(), tail));
    }
    return trial.doubt == Doubt.RANDOM ? "picks a random value" : "accepts it";
  }

  /** Adds the daemons that accept a field, unless the message already lists schedulers. */
  private static Problem namingOthers(Draft draft, Field field, Problem problem) {
    List<Dialect> accepting = new ArrayList<>();
    for (Dialect daemon : Dialects.daemons()) {
      if (!daemon.isGeneric()
          && !problem.message().contains(daemon.name())
          && trialOf(draft, field, daemon).faults == 0) {
        accepting.add(daemon);
      }
    }

    String message = problem.message() + Support.worksIn(accepting);
    return new Problem(
        problem.code(), problem.severity(), problem.span(), message, problem.fixes());
  }

  /** Daemons differ only on weekday 7, on steps, and on two day fields together. */
  private static boolean hasDelicateDays(Draft draft) {
    int restricted = 0;
    for (int i = 0; i < draft.fields.size(); i++) {
      Field field = draft.fields.get(i);
      if (field.kind().isDay() && !field.isLoneStar()) {
        restricted++;
        for (Item item : field.items()) {
          boolean seven =
              field.kind() == FieldKind.DAY_OF_WEEK
                  && (isSeven(item.first()) || isSeven(item.last()));
          if (seven || item.step() != null) {
            return true;
          }
        }
      }
    }
    return restricted == 2;
  }

  private static boolean isSeven(@Nullable Token token) {
    return token != null && token.number() == 7;
  }

  private static void hintAtOthers(Draft draft, Recurrence own) {
    Field date = Objects.requireNonNull(draft.field(FieldKind.DAY_OF_MONTH));
    Field weekday = Objects.requireNonNull(draft.field(FieldKind.DAY_OF_WEEK));
    for (Dialect daemon : draft.dialect.mayAlsoBe()) {
      Draft trial = Draft.trial(draft.text, daemon);
      WordSpans words = new WordSpans(draft.text, draft.start, draft.end);
      Fields.read(trial, words, words.count());
      if (trial.faults > 0) {
        Problem problem = trial.problems().get(0);
        hint(
            draft,
            problem.span(),
            "Not every daemon reads this alike. " + problem.message(),
            problem.fixes());
        return;
      }
      if (trial.schedule instanceof Recurrence other && !sameDays(own.days(), other.days())) {
        if (!own.days().ofMonth().dates().equals(other.days().ofMonth().dates())) {
          hintAtDates(draft, date, weekday, daemon, other.days().ofMonth().dates());
        } else {
          String rule =
              other.days().match() == Match.EITHER
                  ? "either day field matches"
                  : "both day fields match";
          hint(
              draft,
              date.span().through(weekday.span()),
              daemon.name()
                  + " would run this on other days: whenever "
                  + rule
                  + ". Restrict only one of them.",
              List.of());
        }
        return;
      }
    }
  }

  private static void hintAtDates(
      Draft draft, Field date, Field weekday, Dialect daemon, ValueSet theirs) {
    boolean simple = date.items().size() == 1 && weekday.isLoneStar();
    String meant = simple ? "1-31" + Steps.withSlash(date.items().get(0)).in(draft.text) : null;
    String first = theirs.isEmpty() ? "never matches" : "starts on day " + theirs.first();
    String message =
        daemon.name()
            + " counts a step in the day of month field from 0, so there "
            + draft.quote(date.span())
            + " "
            + first
            + ".";
    hint(draft, date.span(), message + Repairs.advice(meant), Repairs.write(date.span(), meant));
  }

  private static boolean sameDays(Days a, Days b) {
    for (int firstWeekday = WeekDays.SUNDAY; firstWeekday <= WeekDays.SATURDAY; firstWeekday++) {
      if (!a.in(FieldKind.DAY_OF_MONTH.max(), firstWeekday)
          .equals(b.in(FieldKind.DAY_OF_MONTH.max(), firstWeekday))) {
        return false;
      }
    }
    return true;
  }

  private static void hint(Draft draft, Span span, String message, List<Fix> fixes) {
    draft.add(new Problem(Problem.NOT_PORTABLE, Severity.HINT, span, message, fixes));
  }
}
