package dev.cronls.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.cronls.protocol.support.Client;
import dev.cronls.protocol.support.Json;
import dev.cronls.protocol.support.Text;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A seeded stream of edits and requests. For a longer run, set -Dedits=5000 and another -Dseed. */
class RandomEditsTest {
  private static final int EDITS = Integer.getInteger("edits", 120);
  private static final long SEED = Long.getLong("seed", 1);
  private static final int EDITS_PER_SAMPLE = 12;

  private static final List<String> METHODS =
      List.of(
          "textDocument/hover",
          "textDocument/completion",
          "textDocument/codeAction",
          "textDocument/inlayHint",
          "textDocument/signatureHelp",
          "textDocument/semanticTokens/full",
          "textDocument/documentSymbol",
          "textDocument/formatting",
          "cron/nextRuns",
          "cron/convert");

  private static final List<String> DIALECTS =
      List.of("debian", "kubernetes", "eventbridge", "quartz", "jenkins", "systemd");

  private static final List<String> PIECES =
      List.of(
          ("| | |\t|\n|\n|\r\n|\r|*|*/|/|-|,|0|7|31|61|L|W|#|?|H|~|@|@daily|@every 1h|mon|FEB|%|\\|\\\n|\"|'"
                  + "|=|:|$(|${X}|{{|}}|{|[|)|é|😀|\u00a0|\ufeff|root |CRON_TZ=Asia/Tokyo\n|0 0 * * * job\n"
                  + "|# cronls: dialect=busybox\n|# cronls: kind=system\n|# cronls: disable=never-runs\n")
              .split("\\|", -1));

  private record Sample(String file, String text) {
    @Override
    public String toString() {
      return file;
    }
  }

  @AutoClose
  private final Client client =
      Client.start("{textDocument: {hover: {contentFormat: [markdown]}}}");

  private final Random random = new Random(SEED);

  static List<Sample> samples() {
    return List.of(
        new Sample(
            "crontab",
            """
            MAILTO=ops@example.com
            # Every night
            */7 2 1,15 * mon-fri cd /srv && tar czf "$(date +%F).tgz" data
            CRON_TZ=Europe/Berlin
            30 2 * * * /usr/bin/job
            30 2 * * * /usr/bin/job
            @reboot {{ start }}
            """),
        new Sample("cron.d/jobs", "17 * 31 2 * root run-parts /etc/cron.hourly\r\n@daily www job"),
        new Sample(
            "job.yaml",
            "kind: CronJob\nspec:\n  schedule: \"*/5 0 * * 1-5\"\n  timeZone: Asia/Tokyo\n"),
        new Sample(".github/workflows/a.yml", "on:\n  schedule:\n    - cron: 0 9 * * 1\n"),
        new Sample("vercel.json", "{\"crons\": [{\"schedule\": \"0 \\u0039 * * *\"}]}"),
        new Sample("wrangler.toml", "[triggers]\ncrons = ['0 9 * * 1-5', \"* * L * *\"]\n"),
        new Sample(
            "main.tf",
            "resource \"aws_scheduler_schedule\" \"a\" {\n schedule_expression = \"cron(0 9 ? * 2#1 *)\"\n}"),
        new Sample(
            "Jobs.java",
            "import org.springframework.scheduling.annotation.*;\n@Scheduled(cron = \"0 0 9 * * 6L\")"),
        new Sample("Jenkinsfile", "triggers { cron('''H 4 * * *\nH(0-9)/2 * * * 1''') }"),
        new Sample("a.timer", "[Timer]\nOnCalendar=Mon..Fri *-*-01 09:00/15 UTC\n"));
  }

  @ParameterizedTest
  @MethodSource("samples")
  void staysInTheTextAndAgreesWithAFreshOpen(Sample sample) {
    String uri = "file:///edited/" + sample.file();
    String freshUri = "file:///fresh/" + sample.file();
    Text text = new Text(sample.text());
    for (int edit = 0; edit < EDITS; edit++) {
      // Starting again keeps the text close enough to a real file to hold schedules.
      if (edit % EDITS_PER_SAMPLE == 0) {
        text = new Text(sample.text());
        client.open(uri, "", text.content());
      }
      Json range = rangeIn(text);
      String piece = pick(PIECES);
      text = text.edited(Json.of("[{range: %s, newText: %s}]", range, piece));
      Json found = client.edit(uri, range, piece);
      Json shown = Json.of("%s", text.content());
      assertThat(found).as("%s", shown).isEqualTo(client.open(freshUri, "", text.content()));
      assertThat(found.each("code")).as("%s in %s", found, shown).doesNotContain("internal-error");
      assertInside(text, found.tree());
      askEverything(uri, text, shown);
    }
    assertThat(client.log()).isEmpty();
  }

  private void askEverything(String uri, Text text, Json shown) {
    Json range = rangeIn(text);
    Json params =
        Client.document(uri)
            .with(
                "{position: %s, range: %s, context: {diagnostics: []}, options: {}, to: %s}",
                range.at("start"), range, pick(DIALECTS));
    for (String method : METHODS) {
      Json response = client.exchange(method, params);
      if (!response.at("error").isNull()) {
        throw new AssertionError(method + params + " in " + shown + response + client.log());
      }
      assertInside(text, response.tree());
    }
  }

  /** Checks each position, range and list of edits, wherever it stands in an answer. */
  private static void assertInside(Text text, JsonElement answer) {
    Json json = new Json(answer);
    if (answer instanceof JsonArray array) {
      array.forEach(item -> assertInside(text, item));
      if (!json.at("0.newText").isNull()) {
        text.edited(json);
      }
    } else if (answer instanceof JsonObject object) {
      object.asMap().values().forEach(member -> assertInside(text, member));
      if (object.has("character")) {
        text.offsetOf(json);
      } else if (!json.at("start.line").isNull()) {
        text.in(json);
      }
    }
  }

  /** Up to three characters, or up to the next line. It never splits a surrogate pair. */
  private Json rangeIn(Text text) {
    int line = random.nextInt(text.lines().size());
    int start = boundary(text, line, random.nextInt(text.lengthOf(line) + 1));
    if (random.nextInt(10) == 0 && line + 1 < text.lines().size()) {
      return Client.range(line, start, line + 1, 0);
    }
    int end = Math.min(text.lengthOf(line), start + random.nextInt(4));
    return Client.range(line, start, line, boundary(text, line, end));
  }

  private static int boundary(Text text, int line, int column) {
    String content = text.lines().get(line);
    return column > 0 && Character.isHighSurrogate(content.charAt(column - 1))
        ? column + 1
        : column;
  }

  private String pick(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
