package dev.cronls.lint.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cronls.Sample;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AdviceTest {
  @Test
  void locksAFrequentJob() {
    assertThat(advised("overlap-risk", "*/5 * * * * /opt/poll -v # note").fixed("overlap-risk"))
        .singleElement()
        .asString()
        .matches("\\*/5 \\* \\* \\* \\* flock -n /tmp/poll-\\w+\\.lock /opt/poll -v # note\n");
  }

  @Test
  void locksACompoundCommandWhole() {
    assertThat(advised("overlap-risk", "* * * * * cd /x && echo 'a'").fixed("overlap-risk").get(0))
        .endsWith(".lock /bin/sh -c 'cd /x && echo '\\''a'\\'''\n");
  }

  @Test
  void pingsBeforeACommentOrTheInput() {
    assertThat(advised("no-heartbeat", "7 4 * * * /opt/x; # note").fixed("no-heartbeat").get(0))
        .matches("7 4 \\* \\* \\* /opt/x && curl .*YOUR-CHECK # note\n");
    assertThat(advised("no-heartbeat", "7 4 * * * mail ops%Hi").fixed("no-heartbeat").get(0))
        .endsWith("YOUR-CHECK%Hi\n");
  }

  @Test
  void appendsNoPingToWhatMayNotEndThere() {
    assertThat(advised("no-heartbeat", "7 4 * * * /opt/x &").fixed("no-heartbeat")).isEmpty();
    assertThat(advised("no-heartbeat", "7 4 * * * {{ command }}").fixed("no-heartbeat")).isEmpty();
  }

  @Test
  void namesTheFirstProgramThatMayBeOffThePath() {
    advised("bare-command", "7 4 * * * cd /x && find . | «bare-command:mytool» | other").verify();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "overlap-risk 7 * * * * /opt/hourly",
        "overlap-risk * * * * * flock -n /run/x /opt/poll",
        "overlap-risk # cronls: dialect=busybox\n* * * * * /opt/poll",
        "no-heartbeat 7 4 * * * /opt/x && curl -fsS https://example.com/ok",
        "no-heartbeat @reboot /opt/x",
        "bare-command PATH=/opt/bin\n7 4 * * * mytool",
        "bare-command 7 4 * * * . /etc/profile; mytool",
        "bare-command 7 4 * * * ./mytool | $FILTER",
      })
  void staysQuiet(String row) {
    String[] parts = row.split(" ", 2);
    advised(parts[0], parts[1]).verify();
  }

  private static Sample advised(String code, String line) {
    return Sample.ofLines(line).with(code, "warning");
  }
}
