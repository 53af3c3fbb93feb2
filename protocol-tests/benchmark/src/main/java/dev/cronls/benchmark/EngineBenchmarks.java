package dev.cronls.benchmark;

import com.cronutils.model.CronType;
import com.cronutils.model.definition.CronDefinitionBuilder;
import com.cronutils.model.time.ExecutionTime;
import com.cronutils.parser.CronParser;
import dev.cronls.dialect.Dialect;
import dev.cronls.dialect.Dialects;
import dev.cronls.schedule.Timetable;
import dev.cronls.syntax.Reading;
import java.text.ParseException;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import java.util.Objects;
import java.util.TimeZone;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.springframework.scheduling.support.CronExpression;

/** Parsing and the next run, taking in turn expressions that all four libraries read alike. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@SuppressWarnings("JavaUtilDate") // Quartz takes nothing else.
public class EngineBenchmarks {
  private static final List<String> EXPRESSIONS =
      List.of(
          "0 */5 * * * ?",
          "0 0 9 ? * MON-FRI",
          "0 30 4 1,15 * ?",
          "0 0 0 1 1,4,7,10 ?",
          "0 15,45 8-18 ? * SAT",
          "0 0 * * * ?",
          "0 0 23 L * ?",
          "0 10 3 * * ?");

  private final ZoneId zone = ZoneId.of("Europe/Berlin");
  private final Instant instant = Instant.parse("2027-02-10T10:17:23Z");
  private final ZonedDateTime dateTime = instant.atZone(zone);
  private final Date date = Date.from(instant);
  private final Dialect dialect = Objects.requireNonNull(Dialects.byId("spring"));
  private final CronParser cronUtilsParser =
      new CronParser(CronDefinitionBuilder.instanceDefinitionFor(CronType.QUARTZ));

  private final List<Timetable> cronls = new ArrayList<>();
  private final List<CronExpression> spring = new ArrayList<>();
  private final List<org.quartz.CronExpression> quartz = new ArrayList<>();
  private final List<ExecutionTime> cronUtils = new ArrayList<>();
  private int turn;

  @Setup
  public void parseAll() throws ParseException {
    for (String expression : EXPRESSIONS) {
      Reading reading = Reading.of(expression, dialect);
      Timetable ours =
          Timetable.of(
              Objects.requireNonNull(reading.schedule()),
              zone,
              dialect.clockChangeRule(reading.wild(), true));
      CronExpression theirs = CronExpression.parse(expression);
      Instant expected = Objects.requireNonNull(theirs.next(dateTime)).toInstant();
      if (!ours.runsAfter(instant, 1).equals(List.of(expected))) {
        throw new IllegalStateException("cronls and Spring disagree on " + expression);
      }
      cronls.add(ours);
      spring.add(theirs);
      quartz.add(new org.quartz.CronExpression(expression));
      cronUtils.add(ExecutionTime.forCron(cronUtilsParser.parse(expression)));
    }
    quartz.forEach(expression -> expression.setTimeZone(TimeZone.getTimeZone(zone)));
  }

  private <T> T inTurn(List<T> items) {
    turn = turn + 1 == items.size() ? 0 : turn + 1;
    return items.get(turn);
  }

  @Benchmark
  public Object parseCronls() {
    return Objects.requireNonNull(Reading.of(inTurn(EXPRESSIONS), dialect).schedule());
  }

  @Benchmark
  public Object parseSpring() {
    return CronExpression.parse(inTurn(EXPRESSIONS));
  }

  @Benchmark
  public Object parseQuartz() throws ParseException {
    return new org.quartz.CronExpression(inTurn(EXPRESSIONS));
  }

  @Benchmark
  public Object parseCronUtils() {
    return cronUtilsParser.parse(inTurn(EXPRESSIONS));
  }

  @Benchmark
  public Object nextCronls() {
    return inTurn(cronls).runsAfter(instant, 1);
  }

  @Benchmark
  public Object nextSpring() {
    return Objects.requireNonNull(inTurn(spring).next(dateTime));
  }

  @Benchmark
  public Object nextQuartz() {
    return inTurn(quartz).getNextValidTimeAfter(date);
  }

  @Benchmark
  public Object nextCronUtils() {
    return inTurn(cronUtils).nextExecution(dateTime);
  }
}
