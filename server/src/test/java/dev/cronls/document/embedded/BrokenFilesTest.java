package dev.cronls.document.embedded;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cronls.Sample;
import dev.cronls.lint.Finding;
import dev.cronls.text.Edit;
import dev.cronls.text.Fix;
import dev.cronls.text.Span;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BrokenFilesTest {
  private static final String WORKFLOW = ".github/workflows/a.yml";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "    - cron: '«0 0 »",
        "    - cron: \"«»",
        "    - cron: «»",
        "    - cron:«»",
        "    - cron: «*/5 * * * *»",
        "    - cron: «@daily»",
        "    - cr",
        "    - {",
        "    - other: [a, ",
        "    - other: {{ .Val",
        "    - other: a: b",
        "      timez",
        "   wrong: indent",
        "\tother: \u0001",
        "]"
      })
  void aBrokenLineKeepsItsNeighbours(String line) {
    String text =
        "on:\n  schedule:\n    - cron: '«1 * * * *»'\n"
            + line
            + "\n    - cron: \"«2 * * * *»\"\nname: '${{ a }}'\n";
    assertThat(new Fixture(WORKFLOW, text).found()).hasSizeGreaterThanOrEqualTo(2);
  }

  @Test
  void anUnfinishedKeyAboveTheScheduleIsDropped() {
    String text = "kind: CronJob\nmeta\nspec:\n  susp\n  schedule: «1 * * * *»\n";
    assertThat(new Fixture("a.yaml", text).found()).containsExactly("kubernetes|1 * * * *");
  }

  @Test
  void blanksAfterABareValueAreRoomToType() {
    assertThat(new Fixture("a.yaml", "kind: CronJob\nspec:\n  schedule: «0 0 »\n").found())
        .containsExactly("kubernetes|0 0");
    assertThat(new Fixture("a.timer", "[Timer]\nOnCalendar=«Mon »").found())
        .containsExactly("systemd|Mon");
  }

  @Test
  void anUnclosedStringEndsWhereTheCodeResumes() {
    String json =
        """
        {"crons": [
          {"schedule": "«0 0 »},
          {"path":
           "schedule": "«1 * * * *»"
          {"schedule": "«2 * * * *»"}
        ]}
        """;
    assertThat(new Fixture("vercel.json", json).found()).hasSize(3);
    String toml = "[triggers]\ncrons = [\"«0 0»\n[env.a.triggers]\ncrons = [\"«1 * * * *»\"]\n";
    assertThat(new Fixture("wrangler.toml", toml).found()).hasSize(2);
    String java =
        """
        import org.springframework.scheduling.annotation.Scheduled;
        class A {
          @Scheduled(cron = "«0 1,2»)
          void a() { if (x {
          @Scheduled(cron = "«»"
          void b() {}
          @Scheduled(cron = "«0 0 1 * * *»")
        """;
    assertThat(new Fixture("A.java", java).found()).hasSize(3);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[", "{", "(", "a {", "- ", "\"${", "\"\\", "(/[", "a ? ", "a = ", "{{\n", "a.", "x\n :"
      })
  void survivesDeepOrEndlessRepeats(String unit) {
    for (Fixture sample : Samples.ALL) {
      String text = sample.text() + unit.repeat(5_000);
      assertThat(Fixture.find(sample.path(), text)).as(sample.path()).isNotEmpty();
    }
  }

  @Property(tries = 2000, seed = "4")
  void mutatedFilesKeepEveryRangeInBounds(@ForAll long seed) {
    Random random = new Random(seed);
    Fixture sample = Samples.ALL.get(random.nextInt(Samples.ALL.size()));
    StringBuilder mutated = new StringBuilder(sample.text());
    String noise = "\"'`\\{}[]()$#/*&!|>:=,.-?@ \t\r\n\ud83d";
    for (int edits = random.nextInt(6); edits >= 0; edits--) {
      int at = random.nextInt(mutated.length() + 1);
      switch (random.nextInt(8)) {
        case 0 -> mutated.setLength(at);
        case 1, 2, 3 -> mutated.delete(at, at + random.nextInt(12));
        default -> mutated.insert(at, noise.charAt(random.nextInt(noise.length())));
      }
    }
    String text = mutated.toString();
    for (FoundSchedule found : Fixture.find(sample.path(), text)) {
      HostText value = found.value();
      assertThat(value.masked()).hasSameSizeAs(value.mapped().text());
      Span span = value.mapped().span();
      assertThat(List.of(found.literal().start(), span.start(), span.end(), text.length()))
          .isSorted();
      for (int i = 0; i < value.masked().length(); i++) {
        Span written = value.mapped().toSource(new Span(i, i + 1));
        assertThat(List.of(span.start(), written.start(), written.end(), span.end())).isSorted();
      }
      ZonePin pin = found.pin();
      Edit edit = pin == null ? null : pin.edit("UTC");
      assertThat(edit == null || edit.span().end() <= text.length()).isTrue();
    }
    for (Finding finding : Sample.of(text).at(sample.path()).findings()) {
      assertThat(finding.span().end()).isLessThanOrEqualTo(text.length());
      for (Fix fix : finding.fixes()) {
        assertThat(Edit.apply(text, fix.edits())).isNotEqualTo(text);
      }
    }
  }
}
