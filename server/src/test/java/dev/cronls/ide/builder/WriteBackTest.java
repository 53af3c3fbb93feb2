package dev.cronls.ide.builder;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cronls.Sample;
import dev.cronls.dialect.Dialects;
import dev.cronls.document.Crontab;
import dev.cronls.document.Document;
import dev.cronls.ide.InForce;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WriteBackTest {
  private static final Sample CRONTAB = Sample.of("@daily a\r\n\t0 9 * * *\t‸backup %x\r\n");
  private static final Sample WORKFLOW =
      Sample.ofLines("on:", "  schedule:", "    - cron: 0 9‸ * * * # morning")
          .at(".github/workflows/a.yml");

  @Test
  void changesNothingButTheSchedule() {
    assertThat(written(CRONTAB, "crontab", " @hourly ").text())
        .isEqualTo("@daily a\r\n\t@hourly\tbackup %x\r\n");
  }

  @Test
  void quotesWhatYamlWouldRefuse() {
    assertThat(written(WORKFLOW, "github-actions", "*/15 * * * *").text())
        .containsPattern("- cron: ['\"]\\*/15 \\* \\* \\* \\*['\"] # morning");
  }

  @Test
  void writesForTheDialectOfThePlace() {
    WriteBack.Written written = written(CRONTAB, "quartz", "0 30 7 ? * 2");
    assertThat(written.text()).contains("\t30 7 * * 1\tbackup");
    assertThat(written.remarks().get(0)).contains("`30 7 * * 1`");
  }

  @ParameterizedTest
  @CsvSource({
    "crontab, 61 * * * *, not valid",
    "crontab, 0 9 * * * rm, not valid",
    "spring, */10 * * * * *, no one expression",
    "quartz, 0 0 9 L * ?, no one expression"
  })
  void refusesWhatThePlaceWouldNotRunAsShown(String dialect, String expression, String reason) {
    assertThat(refusal(apply(CRONTAB, "0 9 * * *", dialect, expression))).contains(reason);
  }

  @Test
  void refusesWhenTheScheduleHasChanged() {
    assertThat(refusal(apply(CRONTAB, "0 8 * * *", "crontab", "@daily"))).contains("has changed");
    assertThat(refusal(apply(Sample.ofLines("#‸ 0 9 * * * a"), "0 9 * * *", "crontab", "@daily")))
        .contains("has changed");
  }

  @Test
  void findsAMovedJobByItsCommandUnlessItHasATwin() {
    Crontab crontab = Sample.ofLines("@daily a", "@daily b", "@daily c", "@daily c").crontab();
    assertThat(new Original("@daily", "b").findIn(crontab).span().start()).isEqualTo(9);
    assertThat(new Original("@daily", "c").findIn(crontab)).isNull();
    assertThat(new Original("@daily", "d").findIn(crontab)).isNull();
  }

  private static String refusal(WriteBack result) {
    return ((WriteBack.Refused) result).reason();
  }

  private static WriteBack.Written written(Sample sample, String dialect, String expression) {
    WriteBack result = apply(sample, "0 9 * * *", dialect, expression);
    assertThat(result).isInstanceOf(WriteBack.Written.class);
    return (WriteBack.Written) result;
  }

  private static WriteBack apply(
      Sample sample, String original, String dialect, String expression) {
    Document document = sample.analysis().document();
    InForce place = InForce.at(document, sample.cursor());
    Draft draft = Draft.of(expression, Dialects.get(dialect), Draft.Home.at(place));
    return WriteBack.of(document, place, new Original(original, ""), draft, Sample.NOW);
  }
}
