package dev.cronls.syntax;

import dev.cronls.text.Fix;
import dev.cronls.text.Severity;
import dev.cronls.text.Span;
import java.util.List;

/** A fault in an expression, on the smallest text at fault. */
public record Problem(String code, Severity severity, Span span, String message, List<Fix> fixes) {
  public static final String INVALID_FIELD = "invalid-field";
  public static final String FIELD_COUNT = "field-count";
  public static final String UNKNOWN_MACRO = "unknown-macro";
  public static final String UNSUPPORTED_SYNTAX = "unsupported-syntax";
  public static final String FOREIGN_SCHEDULE = "foreign-schedule";
  public static final String MISREAD_SYNTAX = "misread-syntax";
  public static final String NOT_PORTABLE = "not-portable";
  public static final String BACKWARDS_RANGE = "backwards-range";
  public static final String QUESTION_MARK = "question-mark";
  public static final String ZONE_IN_SCHEDULE = "zone-in-schedule";
  public static final String UNKNOWN_TIME_ZONE = "unknown-time-zone";
  public static final String INVISIBLE_CHARACTER = "invisible-character";
  public static final String LIMIT_EXCEEDED = "limit-exceeded";

  public boolean isError() {
    return severity == Severity.ERROR;
  }
}
