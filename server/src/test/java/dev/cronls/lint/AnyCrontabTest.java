package dev.cronls.lint;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cronls.Sample;
import dev.cronls.text.Fix;
import dev.cronls.text.Templates;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Feeds the rules lines made of the pieces that they care about. */
class AnyCrontabTest {
  private static final List<String> DAEMONS =
      List.of("auto", "debian", "cronie", "busybox", "macos", "freebsd", "supercronic");
  private static final List<String> STARTS =
      List.of(
          "7 4 * * * ",
          "7 4 * * * ",
          "* * * * * root ",
          "@daily ",
          "-7 4 * * * ",
          "A=",
          "PATH=",
          "SHELL=",
          "MAILTO=",
          "CRON_TZ=",
          "TZ=",
          "export A=",
          "# ",
          "");
  private static final List<String> PIECES =
      List.of(
          " ",
          " ",
          " ",
          "\t",
          "x",
          "cat",
          "echo",
          "root",
          "source ",
          "docker exec -it ",
          "-n",
          "/",
          "'",
          "\"",
          "`",
          "$",
          "$(",
          "$((",
          "${",
          "(",
          ")",
          "{",
          "}",
          ",",
          "\\",
          "%",
          "#",
          "&",
          "|",
          ";",
          ">",
          "<",
          "2>&1",
          "1",
          "=",
          "~",
          ":",
          "RANDOM",
          "http://h?a=1",
          "{{ t }}",
          "\u00A0",
          "\uFEFF",
          "\u2013",
          "\u201C",
          "\uD83D\uDE00",
          "\r",
          "UTC+3");

  @Property(seed = "11", tries = 4000)
  void noRuleFailsAndEveryFixApplies(@ForAll long seed) {
    Sample sample = randomSample(new Random(seed));
    String text = sample.text();
    for (Finding finding : sample.findings()) {
      assertThat(finding.span().end()).as(text).isLessThanOrEqualTo(text.length());
      assertThat(finding.message()).as(text).doesNotContain(String.valueOf(Templates.UNKNOWN));
      for (Fix fix : finding.fixes()) {
        assertThat(sample.after(fix)).as("%s of %s", fix.title(), text).isNotEqualTo(text);
      }
    }
  }

  @Property(seed = "12", tries = 1000)
  void safeFixesSettle(@ForAll long seed) {
    Analysis fixed = SafeFixes.apply(randomSample(new Random(seed)).analysis()).result();
    assertThat(SafeFixes.apply(fixed).count()).as(fixed.document().text()).isZero();
  }

  private static Sample randomSample(Random random) {
    StringBuilder text = new StringBuilder();
    for (int lines = 1 + random.nextInt(3); lines > 0; lines--) {
      text.append(pick(STARTS, random));
      for (int pieces = random.nextInt(9); pieces > 0; pieces--) {
        text.append(pick(PIECES, random));
      }
      text.append(lines > 1 || random.nextBoolean() ? "\n" : "");
    }
    return Sample.of(text.toString())
        .on(pick(DAEMONS, random))
        .at(random.nextBoolean() ? "crontab" : "etc/cron.d/x")
        .with("overlap-risk", "hint")
        .with("no-heartbeat", "hint")
        .with("bare-command", "hint");
  }

  private static String pick(List<String> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }
}
