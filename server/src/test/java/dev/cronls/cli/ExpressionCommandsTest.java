package dev.cronls.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExpressionCommandsTest {
  @TempDir Path folder;

  @Test
  void explainsFieldsAndRuns() {
    Run run = run("explain", "0 9 * * 1-5", "--time-zone", "Europe/Berlin", "--count", "2");
    assertThat(run.status()).isZero();
    assertThat(run.out())
        .startsWith("At 09:00, Monday through Friday\n")
        .containsPattern("1-5 +Monday through Friday")
        .containsPattern("Tue +5 Jan 2027 +09:00")
        .containsPattern("Wed +6 Jan 2027 +09:00")
        .doesNotContain("7 Jan");
  }

  @Test
  void explainsAsJsonFromAGivenTime() {
    JsonObject json =
        run(
                "explain",
                "@daily",
                "--time-zone=Asia/Tokyo",
                "--from=2030-05-01",
                "--count=1",
                "--format=json")
            .json()
            .getAsJsonObject();
    assertThat(json.get("runs").toString()).isEqualTo("[\"2030-05-02T00:00:00+09:00\"]");
    assertThat(json.getAsJsonArray("fields")).hasSize(5);
  }

  @Test
  void saysWhatEachSchedulerMakesOfOtherText() {
    assertThat(run("explain", "0 0 9 ? * 6L").out())
        .containsPattern("quartz: .*last Friday")
        .containsPattern("spring.*: .*last Saturday");
  }

  @Test
  void aFaultyExpressionExitsWithOneAndBadUsageWithTwo() throws IOException {
    assertThat(run("explain", "61 * * * *").status()).isEqualTo(1);
    assertThat(run("explain", "@daily", "--count", "0").status()).isEqualTo(2);
    assertThat(run("explain", "@daily", "--from", "soon").err()).contains("--from");
    Files.createFile(folder.resolve("notes"));
    assertThat(run("explain", "0", "9", "notes", "notes", "notes").err()).contains("in quotes");
  }

  @Test
  void convertsWithASnippet() {
    Run run = run("convert", "0 9 * * 1-5", "--to", "systemd");
    assertThat(run.status()).isZero();
    assertThat(run.out()).contains("Exact, from crontab to systemd", "OnCalendar=Mon..Fri");
  }

  @Test
  void convertDoesNotGuessBetweenMeanings() {
    Run run = run("convert", "0 0 9 ? * 6L", "--to", "systemd");
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("--dialect", "quartz", "spring");
  }

  @Test
  void anEmptyExpressionIsAnError() {
    Run run = Run.in(folder, "explain", "");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).contains("[field-count]");
  }

  private Run run(String... arguments) {
    return Run.in(folder, arguments);
  }
}
