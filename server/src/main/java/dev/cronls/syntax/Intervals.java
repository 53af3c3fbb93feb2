package dev.cronls.syntax;

import dev.cronls.dialect.Quirk;
import dev.cronls.schedule.Interval;
import dev.cronls.text.Span;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads the expressions that give a length of time: {@code @every 90m} and {@code rate(2 hours)}.
 */
final class Intervals {
  private static final Pattern GO_PART =
      Pattern.compile("(\\d{1,18}(?:\\.\\d{0,18})?|\\.\\d{1,18})(ns|us|µs|μs|ms|s|m|h)");
  private static final Pattern DAYS = Pattern.compile("(\\d{1,4})d");
  private static final Pattern RATE = Pattern.compile("(\\d{1,9})( *)([a-zA-Z]{0,12})");
  private static final List<String> UNITS = List.of("minute", "hour", "day");
  private static final List<Duration> UNIT_LENGTHS =
      List.of(Duration.ofMinutes(1), Duration.ofHours(1), Duration.ofDays(1));

  /** What a Go duration can hold, in seconds. */
  private static final BigDecimal LONGEST = BigDecimal.valueOf(Long.MAX_VALUE, 9);

  private Intervals() {}

  static void readEvery(Draft draft, Span macro) {
    Span span = new Span(Math.min(macro.end() + 1, draft.end), draft.end);
    String typed = span.in(draft.text);
    BigDecimal seconds = goSeconds(typed);
    if (seconds == null) {
      Matcher days = DAYS.matcher(typed);
      String meant = days.matches() ? 24 * Integer.parseInt(days.group(1)) + "h" : null;
      String advice =
          meant == null ? " Write one such as `90m` or `1h30m`." : Repairs.advice(meant);
      draft.invalidField(
          span.isEmpty() ? macro : span,
          "`@every` needs a duration in h, m and s, so " + draft.refusal() + "." + advice,
          Repairs.write(span, meant));
      return;
    }
    draft.schedule = new Interval(Duration.ofSeconds(Math.max(1, seconds.longValue())));
    if (seconds.longValue() < draft.dialect.finestInterval().toSeconds()) {
      draft.misread(
          span,
          draft.name()
              + " accepts "
              + draft.quote(span)
              + ", but starts at most one job a minute. Write `1m` or more.",
          Repairs.write(span, "1m"));
    }
  }

  private static @Nullable BigDecimal goSeconds(String duration) {
    int at = duration.startsWith("-") || duration.startsWith("+") ? 1 : 0;
    if (duration.substring(at).equals("0")) {
      return BigDecimal.ZERO;
    }
    BigDecimal seconds = BigDecimal.ZERO;
    Matcher part = GO_PART.matcher(duration);
    do {
      if (!part.region(at, duration.length()).lookingAt()) {
        return null;
      }
      seconds = seconds.add(new BigDecimal(part.group(1)).multiply(secondsIn(part.group(2))));
      at = part.end();
    } while (at < duration.length());
    if (seconds.compareTo(LONGEST) > 0) {
      return null;
    }
    return duration.startsWith("-") ? seconds.negate() : seconds;
  }

  private static BigDecimal secondsIn(String unit) {
    return switch (unit) {
      case "h" -> BigDecimal.valueOf(3600);
      case "m" -> BigDecimal.valueOf(60);
      case "s" -> BigDecimal.ONE;
      case "ms" -> BigDecimal.valueOf(1, 3);
      case "ns" -> BigDecimal.valueOf(1, 9);
      default -> BigDecimal.valueOf(1, 6);
    };
  }

  static void readRate(Draft draft, Span inside) {
    Matcher rate = RATE.matcher(inside.in(draft.text));
    int count = rate.matches() ? Integer.parseInt(rate.group(1)) : 0;
    String typedUnit = count == 0 ? "" : rate.group(3);
    boolean plural = typedUnit.endsWith("s");
    int unit = UNITS.indexOf(plural ? typedUnit.substring(0, typedUnit.length() - 1) : typedUnit);
    String ending = count == 1 ? "" : "s";
    if (unit < 0 || rate.group(2).length() != 1) {
      String meant = count == 0 ? null : rateMeant(count, typedUnit.toLowerCase(Locale.ROOT));
      String advice = meant == null ? " Write one such as `5 minutes`." : Repairs.advice(meant);
      draft.invalidField(
          inside,
          "A rate is a positive whole number, a space, and minutes, hours or days, so "
              + draft.refusal()
              + "."
              + advice,
          Repairs.write(inside, meant));
    } else if (plural == (count == 1) && draft.has(Quirk.REFUSES_WRONG_PLURAL)) {
      Span span = new Span(inside.start() + rate.start(3), inside.end());
      String meant = UNITS.get(unit) + ending;
      draft.invalidField(
          span,
          "The unit of a rate is singular after 1 and plural otherwise, so "
              + draft.refusal()
              + "."
              + Repairs.advice(meant),
          Repairs.write(span, meant));
    } else {
      draft.schedule = new Interval(UNIT_LENGTHS.get(unit).multipliedBy(count));
    }
  }

  private static @Nullable String rateMeant(int count, String typedUnit) {
    if (typedUnit.startsWith("week")) {
      return 7L * count + " days";
    }
    String stem =
        typedUnit.length() > 1 && typedUnit.endsWith("s")
            ? typedUnit.substring(0, typedUnit.length() - 1)
            : typedUnit;
    for (String unit : UNITS) {
      if (!stem.isEmpty() && unit.startsWith(stem)) {
        return count + " " + unit + (count == 1 ? "" : "s");
      }
    }
    return null;
  }
}
