package dev.cronls.lsp;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.cronls.about.Version;

/** What the server offers. */
final class Capabilities {
  private static final String FOR_EVERY_FILE =
      """
      {
        "positionEncoding": "utf-16",
        "textDocumentSync": {"openClose": true, "change": 2, "save": true}
      }
      """;

  private Capabilities() {}

  /** The answer to {@code initialize}. */
  static JsonObject offeredTo(ClientFeatures client) {
    JsonObject capabilities = JsonParser.parseString(FOR_EVERY_FILE).getAsJsonObject();
    JsonObject info = new JsonObject();
    info.addProperty("name", "cronls");
    info.addProperty("version", Version.current());
    JsonObject result = new JsonObject();
    result.add("capabilities", capabilities);
    result.add("serverInfo", info);
    return result;
  }
}
