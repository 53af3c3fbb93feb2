package dev.cronls.syntax;

import dev.cronls.describe.Words;
import dev.cronls.dialect.Construct;
import dev.cronls.dialect.Dialect;
import dev.cronls.dialect.Dialects;
import dev.cronls.text.Fix;
import dev.cronls.text.Span;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reports syntax that this dialect lacks, naming the schedulers that have it. */
final class Support {
  private Support() {}

  /**
   * Whether the item should be resolved: the dialect has the construct, or perhaps has.
   *
   * @param instead what to write for the item, if anything says the same
   */
  static boolean require(
      FieldReader field, Item item, Construct construct, @Nullable String instead) {
    if (field.draft.has(construct)) {
      return true;
    }
    String same = instead != null ? instead : Repairs.sameDayOtherwise(field, item, construct);
    String advice = same == null ? fallbackAdvice(construct) : Repairs.advice(same);
    return report(field, item.span(), construct, advice, Repairs.write(item.span(), same));
  }

  /** Returns whether the documentation leaves room for the construct. */
  static boolean report(
      FieldReader field, Span span, Construct construct, String advice, List<Fix> fixes) {
    Draft draft = field.draft;
    String subject = "In " + field.where() + ", " + draft.name();
    if (draft.grammar.leavesOpen(construct)) {
      draft.doubt(Doubt.UNDOCUMENTED);
      draft.warn(
          Problem.UNSUPPORTED_SYNTAX,
          span,
          subject + " does not document " + construct.phrase() + ", and may refuse it." + advice,
          fixes);
      return true;
    }
    draft.error(
        Problem.UNSUPPORTED_SYNTAX,
        span,
        subject
            + " does not have "
            + construct.phrase()
            + ", and "
            + draft.verdict()
            + "."
            + advice
            + whoHas(construct),
        fixes);
    return false;
  }

  private static String fallbackAdvice(Construct construct) {
    return switch (construct) {
      case MARKED_DATE_IN_LIST, LAST_OF_WEEKDAY_IN_LIST, NTH_OF_WEEKDAY_IN_LIST ->
          " Give it a schedule of its own.";
      case HASHED, RANDOM -> " Choose a value yourself.";
      case OPEN_STEP, BARE_STEP -> " Put a range before the step.";
      default -> " Run on every day that it could be, and have the job test the date.";
    };
  }

  /** " It works in Quartz and Spring." */
  static String whoHas(Construct construct) {
    List<Dialect> having = new ArrayList<>();
    for (Dialect dialect : Dialects.all()) {
      if (dialect.grammar().has(construct) && !dialect.isGeneric()) {
        having.add(dialect);
      }
    }
    return worksIn(having);
  }

  static String worksIn(List<Dialect> dialects) {
    return dialects.isEmpty() ? "" : " It works in " + names(dialects) + ".";
  }

  /** "Kubernetes, Quartz and Spring". */
  static String names(List<Dialect> dialects) {
    List<String> names = new ArrayList<>();
    for (Dialect dialect : dialects) {
      names.add(dialect.name());
    }
    return Words.list(names);
  }
}
