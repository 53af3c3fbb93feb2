package dev.cronls.protocol.support;

import java.util.Comparator;
import java.util.List;

/** An editor's copy of a document, with position arithmetic that owes nothing to the server's. */
public record Text(String content) {
  /** Each line with its line break. */
  public List<String> lines() {
    return List.of(content.split("(?<=\n)|(?<=\r)(?!\n)", -1));
  }

  public int lengthOf(int line) {
    return lines().get(line).replaceFirst("[\r\n]+\\z", "").length();
  }

  /** Fails unless the position is in the text. */
  public int offsetOf(Json position) {
    int line = position.number("line");
    int column = position.number("character");
    if (line < 0 || line >= lines().size() || column < 0 || column > lengthOf(line)) {
      throw new AssertionError(position + " is outside " + Json.of("%s", content));
    }
    return String.join("", lines().subList(0, line)).length() + column;
  }

  public String in(Json range) {
    return content.substring(offsetOf(range.at("start")), offsetOf(range.at("end")));
  }

  /** Applies an array of the protocol's text edits, and fails if they overlap. */
  public Text edited(Json edits) {
    StringBuilder result = new StringBuilder();
    int copied = 0;
    Comparator<Json> byStart = Comparator.comparingInt(edit -> offsetOf(edit.at("range.start")));
    for (Json edit : edits.items().stream().sorted(byStart).toList()) {
      result.append(content, copied, offsetOf(edit.at("range.start"))).append(edit.text("newText"));
      copied = offsetOf(edit.at("range.end"));
    }
    return new Text(result.append(content, copied, content.length()).toString());
  }
}
