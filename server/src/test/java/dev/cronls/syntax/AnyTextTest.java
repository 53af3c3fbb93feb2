package dev.cronls.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cronls.dialect.Dialect;
import dev.cronls.dialect.Dialects;
import dev.cronls.text.Edit;
import dev.cronls.text.Fix;
import dev.cronls.text.Span;
import dev.cronls.text.Templates;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What holds for every text, in every dialect. */
class AnyTextTest {
  private static final int TRIES = Integer.getInteger("tries", 4000) / 8;
  private static final String ODD =
      "*?,-/#LWH~.:%&@()\"'=09x \t\n\r\0\u00A0\u2013\uFEFF\u200B\uD83D\u0663" + Templates.UNKNOWN;
  private static final List<String> SEEDS =
      List.of(
          "",
          "@daily",
          "@every 1h30m",
          "@300",
          "rate(5 minutes)",
          "at(2028-02-29T23:00:00)",
          "TZ=UTC\n# note\nH(0-7)/2 H * * *\n@daily",
          "0 9 -7-L * fri#last&",
          "daily Europe/Berlin",
          "@1830000000",
          "*:*:1.5/0.25",
          "0 9 * * 1-5",
          "*****",
          "0, 30 * * * *",
          "0 0 9 * * ?",
          "-");

  @Test
  void neverFailsAndKeepsSpansInTheText() {
    RandomExpressions random = new RandomExpressions(1);
    for (Dialect dialect : Dialects.all()) {
      for (int i = 0; i < TRIES; i++) {
        String text =
            random.oneIn(2) ? random.pick(SEEDS) : random.any(random.pick(Dialects.all()));
        while (!random.oneIn(3)) {
          text = random.slip(text, ODD);
        }
        checkSound(Reading.of(text, dialect));
        if (dialect.daemon() != null) {
          checkSound(
              Reading.ofLeading("  " + text + (random.oneIn(4) ? "" : " run it"), 1, dialect));
        }
      }
    }
  }

  private static void checkSound(Reading reading) {
    List<Span> spans = new ArrayList<>(List.of(reading.span()));
    for (Field field : reading.fields()) {
      spans.add(field.span());
      field.items().forEach(item -> spans.add(item.span()));
    }
    for (Problem problem : reading.problems()) {
      spans.add(problem.span());
      problem.fixes().forEach(fix -> fix.edits().forEach(edit -> spans.add(edit.span())));
      assertThat(problem.message()).as(reading.text()).endsWith(".").doesNotContain("null");
    }
    assertThat(spans).as(reading.text()).allMatch(span -> span.end() <= reading.text().length());
    assertThat(reading.status() == Status.INVALID)
        .as(reading.text())
        .isEqualTo(reading.problems().stream().anyMatch(Problem::isError));
    assertThat(reading.schedule() == null || reading.doubt() == null).isTrue();
  }

  @Test
  void theFixOfAnOnlyFaultLeavesNone() {
    RandomExpressions random = new RandomExpressions(2);
    List<String> failures = new ArrayList<>();
    int fixes = 0;
    for (Dialect dialect : Dialects.all()) {
      for (int i = 0; i < TRIES; i++) {
        String text = random.oneIn(3) ? random.slip(random.any(dialect)) : random.any(dialect);
        List<Problem> problems = Reading.of(text, dialect).problems();
        for (Fix fix : problems.size() == 1 ? problems.get(0).fixes() : List.<Fix>of()) {
          fixes++;
          String fixed = Edit.apply(text, fix.edits());
          for (Problem left : Reading.of(fixed, dialect).problems()) {
            if (left.isError()
                || (left.severity() == problems.get(0).severity()
                    && left.code().equals(problems.get(0).code())
                    && left.span().start() == problems.get(0).span().start())) {
              failures.add(
                  "\n" + dialect + ": " + text + " became " + fixed + ": " + left.message());
            }
          }
        }
      }
    }
    assertThat(failures).isEmpty();
    assertThat(fixes).isGreaterThan(TRIES);
  }

  @Test
  void aVeryLongFieldGetsOnlyAFewProblems() {
    assertThat(Reading.of("1,".repeat(50_000) + "1 * * * *", Dialects.CRONTAB).problems())
        .singleElement()
        .extracting(Problem::message)
        .asString()
        .contains("at most 2000");
    for (Dialect dialect : Dialects.all()) {
      assertThat(Reading.of("x,".repeat(900) + "1 * * * *", dialect).problems())
          .hasSizeBetween(1, 50);
    }
  }
}
