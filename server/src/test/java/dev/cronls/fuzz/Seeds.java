package dev.cronls.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.cronls.document.Document;
import dev.cronls.document.embedded.Samples;
import dev.cronls.lint.Page.Example;
import dev.cronls.lint.Rule;
import dev.cronls.lint.Rules;
import dev.cronls.settings.Origin;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The inputs that fuzzing starts from: the other tests' fixtures, and those that once failed. */
public final class Seeds {
  private static final String REQUEST = "{\"id\":1,\"method\":\"a\",\"params\":{\"b\":[1,\"é\"]}}";

  private Seeds() {}

  /** Writes the seeds of the named target into a folder. */
  public static void main(String[] args) throws IOException {
    Target target = Target.named(args[0]);
    Path folder = Files.createDirectories(Path.of(args[1]));
    List<String> seeds = new ArrayList<>(fixtures(target));
    seeds.addAll(regressions(target));
    for (int i = 0; i < seeds.size(); i++) {
      Files.writeString(folder.resolve("seed-" + i), seeds.get(i));
    }
  }

  static List<String> regressions(Target target) throws IOException {
    return rows("/fuzz/regressions.jsonl").stream()
        .filter(row -> Target.named(string(row, "target")) == target)
        .map(row -> string(row, "input"))
        .toList();
  }

  static List<String> fixtures(Target target) throws IOException {
    return switch (target) {
      case EXPRESSION -> expressions();
      case CRONTAB -> files(false);
      case HOST -> files(true);
      case DIRECTIVE ->
          List.of(
              input("debian", "crontab", "disable=uneven-step, clock=12h kind=system"),
              input("cronie", "crontab", "disable-next-line=never-runs timeZone=Asia/Tokyo"),
              input("crontab", "values.yaml", "dialect=kubernetes"));
      case SETTINGS ->
          List.of(
              "{\"dialect\":\"debian\",\"kind\":\"system\",\"rules\":{\"uneven-step\":\"off\"}}",
              "{\"timeZone\":\"UTC\",\"displayTimeZone\":null,\"clock\":\"12h\",\"inlayHints\":true}");
      case FRAMING ->
          List.of(
              REQUEST,
              FramingChecks.framed(REQUEST).repeat(2),
              "{\"method\":\"$/cancelRequest\",\"params\":{\"id\":1}}",
              "{\"id\":\"1\",\"result\":null,\"error\":{\"code\":1}}");
    };
  }

  private static List<String> expressions() throws IOException {
    List<String> seeds = new ArrayList<>();
    for (String file : List.of("scheduler-documented", "scheduler-schedules", "daemon-schedules")) {
      List<JsonObject> rows = rows("/vectors/" + file + ".jsonl");
      for (int i = 0; i < rows.size(); i += 7) {
        seeds.add(input(string(rows.get(i), "dialect"), "-", string(rows.get(i), "expression")));
      }
    }
    return seeds;
  }

  private static List<String> files(boolean hosts) throws IOException {
    List<String> seeds = new ArrayList<>();
    Samples.ALL.forEach(file -> seeds.add(input("crontab", file.path(), file.text())));
    for (Rule rule : Rules.all()) {
      for (Example example : rule.page().examples()) {
        seeds.add(input(example.dialect(), example.wrongPath(), example.wrong()));
        seeds.add(input(example.dialect(), example.rightPath(), example.right()));
      }
    }
    for (JsonObject row : rows("/cases/mistakes.jsonl")) {
      seeds.add(input(string(row, "dialect"), string(row, "path"), string(row, "text")));
    }
    seeds.removeIf(
        seed -> Document.isHostFile(Origin.of(Input.of(seed).path(), null, null)) != hosts);
    return seeds;
  }

  private static String input(String dialect, String path, String text) {
    return dialect + " " + path + " " + Input.pick(Input.ZONES, text) + "\n" + text;
  }

  private static List<JsonObject> rows(String resource) throws IOException {
    try (InputStream in = Seeds.class.getResourceAsStream(resource)) {
      return new String(in.readAllBytes(), UTF_8)
          .lines()
          .map(line -> JsonParser.parseString(line).getAsJsonObject())
          .toList();
    }
  }

  private static String string(JsonObject row, String key) {
    return row.has(key) ? row.get(key).getAsString() : "";
  }
}
