package dev.cronls.cli.report;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.cronls.cli.Terminal;
import java.util.List;

/** For scripts: one array of findings. */
public final class JsonReport {
  private JsonReport() {}

  public static void print(List<Reported> findings, Terminal terminal) {
    JsonArray array = new JsonArray();
    for (Reported finding : findings) {
      JsonObject json = new JsonObject();
      json.addProperty("file", finding.file());
      json.addProperty("line", finding.line());
      json.addProperty("column", finding.column());
      json.addProperty("endLine", finding.endLine());
      json.addProperty("endColumn", finding.endColumn());
      json.addProperty("severity", finding.severity().word());
      json.addProperty("code", finding.code());
      json.addProperty("message", finding.message());
      array.add(json);
    }
    print(array, terminal);
  }

  public static void print(JsonElement json, Terminal terminal) {
    new GsonBuilder()
        .setPrettyPrinting()
        .disableHtmlEscaping()
        .serializeNulls()
        .create()
        .toJson(json, terminal.out());
    terminal.out().println();
  }
}
