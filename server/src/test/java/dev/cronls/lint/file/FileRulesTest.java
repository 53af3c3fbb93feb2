package dev.cronls.lint.file;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cronls.Sample;
import dev.cronls.lint.SafeFixes;
import dev.cronls.text.Severity;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FileRulesTest {
  private static final String JOB = "7 4 * * * /opt/x";

  @ParameterizedTest
  @CsvSource({"debian, ERROR", "cronie, ERROR", "macos, ERROR", "freebsd, ERROR", "auto, WARNING"})
  void wantsAFinalNewline(String daemon, Severity severity) {
    Sample sample = Sample.of(JOB).on(daemon);
    assertThat(sample.finding("missing-final-newline").severity()).isEqualTo(severity);
    assertThat(SafeFixes.apply(sample.analysis()).text()).isEqualTo(JOB + "\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", JOB + "\n# end", JOB + "\n  ", JOB + "\n{% endif %}"})
  void needsNoNewlineAfterWhatIsNoJob(String text) {
    Sample.of(text).on("debian").verify();
  }

  @Test
  void aLastCarriageReturnIsNoClassicMacFile() {
    Sample.of("7 4 * * * a\r").on("supercronic").verify();
  }

  @Test
  void reportsCarriageReturnsOnceOnTheFirstJob() {
    Sample sample = Sample.of("# a\r\n\r\n" + JOB + "«carriage-return:»\r\n8 4 * * * /opt/y\r\n");
    sample.verify();
    assertThat(SafeFixes.apply(sample.analysis()).text())
        .isEqualTo(sample.text().replace("\r", ""));
  }

  @Test
  void harmlessCarriageReturnsAreNoFault() {
    Sample sample = Sample.of("# a\r\nA=b\r\n" + JOB + "\n");
    assertThat(sample.finding("carriage-return").severity()).isEqualTo(Severity.INFO);
  }

  @Test
  void convertsClassicMacLineEnds() {
    Sample sample = Sample.of("# a\r" + JOB + "\r").on("supercronic");
    assertThat(sample.fixed("carriage-return")).containsExactly("# a\n" + JOB + "\n");
  }

  @Test
  void mendsAFileSavedOnWindows() {
    Sample sample =
        Sample.of("\uFEFF# a\r\n" + JOB + " $(date +%F)\r\n8 4 * * * /opt/y").on("debian");
    assertThat(SafeFixes.apply(sample.analysis()).text())
        .isEqualTo("# a\n" + JOB + " $(date +\\%F)\n8 4 * * * /opt/y\n");
  }

  @ParameterizedTest
  @CsvSource({
    "debian, etc/cron.d/a.cron, true",
    "debian, etc/cron.d/a b, true",
    "debian, etc/cron.d/a.cron.j2, false",
    "debian, /etc/cron.d/a.j2, true",
    "debian, deploy/a.cron, false",
    "auto, etc/cron.d/a.cron, true",
    "cronie, etc/cron.d/a.cron, false",
    "cronie, etc/cron.d/a~, true",
    "freebsd, etc/cron.d/.a, true",
    "busybox, etc/cron.d/a, true",
    "busybox, etc/crontab, true",
    "macos, etc/crontab, false",
    "supercronic, etc/crontab, false",
  })
  void knowsWhichFilesAreRead(String daemon, String path, boolean ignored) {
    assertThat(isIgnored(Sample.ofLines("7 4 * * * root /opt/x").on(daemon).at(path)))
        .isEqualTo(ignored);
  }

  @Test
  void letsAPlaceholderBe() {
    Sample.ofLines("# Keeps the folder.").at("etc/cron.d/.placeholder").verify();
  }

  @Test
  void knowsTheLimitsOnSize() {
    assertThat(isIgnored(Sample.of("#\n".repeat(10_000)).on("debian"))).isFalse();
    assertThat(isIgnored(Sample.of("#\n".repeat(10_001)).on("debian"))).isTrue();
    assertThat(isIgnored(Sample.of("A=b\n".repeat(1001)).on("cronie"))).isTrue();
    assertThat(isIgnored(Sample.of("# comment\n".repeat(3300)).on("cronie"))).isTrue();
    assertThat(isIgnored(Sample.of("# comment\n".repeat(3200)).on("cronie"))).isFalse();
    Sample many = Sample.of((JOB + "\n").repeat(256));
    assertThat(isIgnored(many.at("etc/crontabs/alice"))).isTrue();
    assertThat(isIgnored(many.at("etc/crontabs/root"))).isFalse();
  }

  private static boolean isIgnored(Sample sample) {
    return sample.analysis().allFindings().stream()
        .anyMatch(finding -> finding.code().equals("ignored-file"));
  }
}
