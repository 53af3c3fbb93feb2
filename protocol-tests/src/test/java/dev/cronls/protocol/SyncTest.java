package dev.cronls.protocol;

import static dev.cronls.protocol.support.Client.range;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cronls.protocol.support.Client;
import dev.cronls.protocol.support.Distribution;
import dev.cronls.protocol.support.Json;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SyncTest {
  private static final String URI = "file:///project/jobs.crontab";
  private static final String JOB = "0 9 * * * /bin/true\n";

  @AutoClose private final Client client = Client.start();

  @Test
  void publishesEachVersionAndClearsOnClose() {
    assertThat(client.openCrontab(URI, JOB).items()).isEmpty();
    client.write(client.change(URI, Json.of("[{range: %s, text: '61'}]", range(0, 0, 0, 1))));
    Json published = client.awaitCall("textDocument/publishDiagnostics").at("params");
    assertThat(published.number("version")).isEqualTo(2);
    assertThat(published.at("diagnostics").each("code")).containsExactly("invalid-field");
    assertThat(published.at("diagnostics.0.range")).isEqualTo(range(0, 0, 0, 2));
    assertThat(published.number("diagnostics.0.severity")).isEqualTo(1);
    assertThat(published.text("diagnostics.0.source")).isEqualTo("cronls");
    assertThat(client.closeDocument(URI).items()).isEmpty();
  }

  @Test
  void countsColumnsInUtf16() {
    String line = "{\"crons\": [{\"path\": \"/😀é\", \"schedule\": \"1 9 * * *\"}]}";
    String uri = "file:///project/vercel.json";
    int minute = line.indexOf("1 9");
    assertThat(client.open(uri, "json", line).items()).isEmpty();
    assertThat(client.edit(uri, range(0, minute, 0, minute), "6").at("0.range"))
        .isEqualTo(range(0, minute, 0, minute + 2));
  }

  @Test
  void appliesEachChangeToTheTextThatTheOneBeforeLeft() {
    client.openCrontab(URI, "replaced whole");
    client.write(
        client.change(
            URI,
            Json.of(
                "[{text: %s}, {range: %s, text: '25'}, {range: %s, text: %s}, {range: %s, text: '61'}]",
                JOB + JOB, range(1, 2, 1, 3), range(0, 0, 0, 0), "# new\n", range(1, 0, 1, 1))));
    assertThat(client.diagnostics(URI).each("range"))
        .containsExactly(range(1, 0, 1, 2).text(), range(2, 2, 2, 4).text());
  }

  @Test
  void clampsPositionsPastTheEnd() {
    client.openCrontab(URI, JOB);
    Json beyond = Json.of("{start: {line: 7, character: 0}, end: {line: 1e308, character: 1e308}}");
    assertThat(client.edit(URI, beyond, "61 9 * * * /bin/false\n").at("0.range"))
        .isEqualTo(range(1, 0, 1, 2));
  }

  @Test
  void keepsTheTextAfterAMalformedEdit() {
    client.openCrontab(URI, JOB);
    client.write(client.change(URI, Json.of("[{text: 'lost'}, {range: 5, text: 'x'}]")));
    assertThat(client.edit(URI, range(0, 0, 0, 1), "61").each("code"))
        .containsExactly("invalid-field");
    assertThat(client.log()).contains("contentChanges[1].range");
  }

  @Test
  void publishesTheLastOfABurstOfEditsAndNeverAnOlderVersionAfterANewer() {
    client.openCrontab(URI, JOB);
    StringBuilder burst = new StringBuilder();
    for (int i = 0; i < 300; i++) {
      burst.append(
          client.change(URI, Json.of("[{range: %s, text: %s}]", range(0, 0, 0, 0), "#\n")));
    }
    client.write(
        burst + client.change(URI, Json.of("[{range: %s, text: '61'}]", range(300, 0, 300, 1))));
    assertThat(client.diagnostics(URI).at("0.range")).isEqualTo(range(300, 0, 300, 2));
    client.catchUp();
    List<Integer> versions =
        client.takeUnclaimed().stream().map(message -> message.number("params.version")).toList();
    assertThat(versions).isSorted().doesNotHaveDuplicates();
  }

  @Test
  void publishesForAFileWithNoSchedule() {
    assertThat(client.open("file:///project/a.yaml", "yaml", "a: [broken").items()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"LC_ALL=C", "JAVA_TOOL_OPTIONS=-Duser.language=tr -Duser.country=TR"})
  void readsEveryKindOfUriInAnyLocale(String variable) {
    // Without the launcher, which would choose a better locale.
    ProcessBuilder jar =
        new ProcessBuilder(
            "env",
            variable,
            System.getProperty("java.home") + "/bin/java",
            "-XX:TieredStopAtLevel=1",
            "-jar",
            Distribution.HOME + ".jar");
    try (Client server = new Client(jar)) {
      server.initialize(Json.of("{}"));
      for (String folder :
          List.of(
              "untitled:",
              "file:///c%3A/Users/Jos%C3%A9/",
              "file:///C:\\Users\\me\\",
              "file:///home/josé/my [files]/",
              "file:/home/jos%C3%A9/",
              "file:///100%/",
              "file://host/share/",
              "vscode-remote://ssh-remote%2Bbox/srv/")) {
        assertThat(server.openCrontab(folder + "crontab", "61 9 * * fri /bin/é\n").each("code"))
            .as(folder)
            .containsExactly("invalid-field");
        String timer = "[Timer]\nOnCalendar=Fri 25:00\n";
        assertThat(server.open(folder + "é.timer", "", timer).each("range.start.line"))
            .as(folder)
            .containsExactly("1");
      }
    }
  }
}
