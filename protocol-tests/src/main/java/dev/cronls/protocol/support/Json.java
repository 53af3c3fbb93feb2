package dev.cronls.protocol.support;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.util.List;

/** A JSON value, read by dotted paths such as "items.0.label". What is missing reads as null. */
public record Json(JsonElement tree) {
  /** Parses relaxed JSON, in which each %s stands for a value: {@code of("{uri: %s}", uri)}. */
  public static Json of(String template, Object... values) {
    String[] parts = template.split("%s", -1);
    StringBuilder text = new StringBuilder(parts[0]);
    for (int i = 0; i < values.length; i++) {
      text.append(values[i] instanceof String string ? new JsonPrimitive(string) : values[i]);
      text.append(parts[i + 1]);
    }
    return new Json(JsonParser.parseString(text.toString()));
  }

  public Json at(String path) {
    JsonElement found = tree;
    for (String step : path.split("\\.", -1)) {
      if (found instanceof JsonArray array && Integer.parseInt(step) < array.size()) {
        found = array.get(Integer.parseInt(step));
      } else if (found instanceof JsonObject object && object.has(step)) {
        found = object.get(step);
      } else {
        found = JsonNull.INSTANCE;
      }
    }
    return new Json(found);
  }

  public boolean isNull() {
    return tree.isJsonNull();
  }

  /** A string without its quotes, and anything else as JSON. */
  public String text() {
    return tree.isJsonPrimitive() ? tree.getAsString() : tree.toString();
  }

  public String text(String path) {
    return at(path).text();
  }

  public int number(String path) {
    return Integer.parseInt(text(path));
  }

  public List<Json> items() {
    return tree.getAsJsonArray().asList().stream().map(Json::new).toList();
  }

  /** The text at a path in each item of this array. */
  public List<String> each(String path) {
    return items().stream().map(item -> item.text(path)).toList();
  }

  /** This object with the members of another added. */
  public Json with(String template, Object... values) {
    JsonObject merged = tree.getAsJsonObject().deepCopy();
    merged.asMap().putAll(of(template, values).tree.getAsJsonObject().asMap());
    return new Json(merged);
  }

  @Override
  public String toString() {
    return tree.toString();
  }
}
