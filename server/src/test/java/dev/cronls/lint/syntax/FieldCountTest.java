package dev.cronls.lint.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cronls.Sample;
import dev.cronls.text.Fix;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FieldCountTest {
  private static final String CODE = "field-count";

  private static Sample in(String dialect, String schedule) {
    return Sample.ofLines("# cronls: dialect=" + dialect, "when: '" + schedule + "'")
        .at("jobs.yaml");
  }

  @ParameterizedTest
  @CsvSource({
    "quartz, 0 9 * * 1-5, 0 0 9 ? * MON-FRI",
    "quartz, 0 9 * * MON-FRI, 0 0 9 ? * MON-FRI",
    "spring, 0 9 * * 1-5, 0 0 9 * * 1-5"
  })
  void theOnlyFixForACrontabScheduleKeepsItsDays(String dialect, String typed, String fixed) {
    assertThat(in(dialect, typed).fixed(CODE)).containsExactly(in(dialect, fixed).text());
  }

  @Test
  void whereSchedulersDifferEachFixNamesItsDays() {
    assertThat(in("kubernetes", "0 0 9 ? * 2-6").finding(CODE).fixes())
        .extracting(Fix::title)
        .containsExactly(
            "Convert from Quartz: run at 09:00, Monday through Friday",
            "Convert from Spring: run at 09:00, Tuesday through Saturday");
  }
}
