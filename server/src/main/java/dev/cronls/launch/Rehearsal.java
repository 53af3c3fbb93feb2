package dev.cronls.launch;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.cronls.cli.Cli;
import dev.cronls.lsp.Server;
import dev.cronls.lsp.ServerArguments;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Uses every feature once, on the samples in rehearsal.json, to load the classes worth archiving.
 */
public final class Rehearsal {
  private final JsonObject script;
  private final ByteArrayOutputStream messages = new ByteArrayOutputStream();
  private int requests;

  private Rehearsal(JsonObject script) {
    this.script = script;
  }

  public static void main(String[] arguments) throws Exception {
    InputStream resource = Rehearsal.class.getResourceAsStream("rehearsal.json");
    try (Reader script = new InputStreamReader(Objects.requireNonNull(resource), UTF_8)) {
      new Rehearsal(JsonParser.parseReader(script).getAsJsonObject()).perform();
    }
    System.exit(0);
  }

  private void perform() throws Exception {
    // These do nothing here, but a real start that had to read them from the jar would be slower.
    Class.forName("dev.cronls.Main");
    ClassArchive.renewInBackground();
    Path folder = Files.createTempDirectory("cronls");
    List<Path> files = new ArrayList<>();
    try {
      request("initialize", script.get("initialize"));
      send(message("initialized", new JsonObject()));
      for (Map.Entry<String, JsonElement> sample : script.getAsJsonObject("files").entrySet()) {
        String text = String.join("\n", strings(sample.getValue())) + "\n";
        Path file = folder.resolve(sample.getKey());
        files.add(file);
        Files.writeString(file, text);
        edit(file, text);
      }
      request("shutdown", new JsonObject());
      Server.serve(
          new ByteArrayInputStream(messages.toByteArray()),
          System.out,
          new ServerArguments(ProcessHandle.current().pid()));
      for (JsonElement command : script.getAsJsonArray("commands")) {
        List<String> words = strings(command);
        words.replaceAll(word -> word.replace("FOLDER", folder.toString()));
        Cli.run(words.toArray(new String[0]));
      }
    } finally {
      files.add(folder);
      for (Path file : files) {
        Files.deleteIfExists(file);
      }
    }
  }

  /** One object serves as the parameters of every method, since each reads only its own. */
  private void edit(Path file, String text) {
    JsonObject params = script.getAsJsonObject("params").deepCopy();
    params.getAsJsonObject("textDocument").addProperty("uri", file.toUri().toString());
    params.getAsJsonObject("textDocument").addProperty("text", text);
    send(message("textDocument/didOpen", params));
    send(message("textDocument/didChange", params));
    for (String method : strings(script.get("requests"))) {
      request(method, params);
    }
    send(message("textDocument/didClose", params));
  }

  private void request(String method, JsonElement params) {
    JsonObject request = message(method, params);
    request.addProperty("id", ++requests);
    send(request);
  }

  private static JsonObject message(String method, JsonElement params) {
    JsonObject message = new JsonObject();
    message.addProperty("method", method);
    message.add("params", params);
    return message;
  }

  private void send(JsonObject message) {
    byte[] body = message.toString().getBytes(UTF_8);
    messages.writeBytes(("Content-Length: " + body.length + "\r\n\r\n").getBytes(UTF_8));
    messages.writeBytes(body);
  }

  private static List<String> strings(JsonElement array) {
    List<String> strings = new ArrayList<>();
    array.getAsJsonArray().forEach(item -> strings.add(item.getAsString()));
    return strings;
  }
}
