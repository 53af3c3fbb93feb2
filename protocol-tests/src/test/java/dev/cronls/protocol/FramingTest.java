package dev.cronls.protocol;

import static dev.cronls.protocol.support.Wire.frame;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.cronls.protocol.support.Client;
import dev.cronls.protocol.support.Distribution;
import dev.cronls.protocol.support.Json;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class FramingTest {
  private static final String PROBE = "{\"jsonrpc\":\"2.0\",\"id\":\"é\",\"method\":\"probe\"}";
  private static final int PROBE_BYTES = PROBE.length() + 1;

  @AutoClose private static final Client SHARED = Client.start();

  static List<Arguments> unreadableBodies() {
    return List.of(
        arguments("garbage", "not json", "null", -32700),
        arguments("nothing", "", "null", -32700),
        arguments("text after it", "{\"id\":7,\"method\":\"a\"} x", "7", -32700),
        arguments(
            "an early fault", "{\"id\":7,,\"p\":\"" + "x".repeat(50_000) + "\"}", "7", -32700),
        arguments("deep nesting", "{\"id\":7,\"params\":" + "[".repeat(100_000), "7", -32700),
        arguments("a batch", "[" + PROBE + "]", "null", -32600),
        arguments("a number", "1", "null", -32600),
        arguments("no method", "{\"id\":7}", "7", -32600),
        arguments("a mistyped method", "{\"id\":7,\"method\":[]}", "7", -32600),
        arguments("a mistyped id", "{\"id\":{},\"method\":\"a\"}", "null", -32600));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("unreadableBodies")
  void refusesABodyAndCarriesOn(String name, String body, String id, int code) {
    SHARED.write(frame(body));
    assertThat(SHARED.responseTo(id).number("error.code")).as(name).isEqualTo(code);
    assertStillListening(SHARED);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "content-length: #\r\n\r\n",
        "Content-Length:#\n\n",
        "\r\nContent-Length: # \r\n\r\n",
        "Content-Type: application/vscode-jsonrpc; charset=utf-8\r\nContent-Length: #\r\n\r\n",
        "Content-Length: #\r\nContent-Type: application/vscode-jsonrpc\r\n\r\n"
      })
  void readsHeadersHoweverTheyAreSpelled(String header) {
    SHARED.write(header.replace("#", String.valueOf(PROBE_BYTES)) + PROBE);
    assertThat(SHARED.responseTo("é").number("error.code")).isEqualTo(-32601);
  }

  @Test
  void findsTheNextMessageAfterALengthThatIsTooShort() {
    SHARED.write("Content-Length: 10\r\n\r\n" + PROBE);
    assertThat(SHARED.responseTo("null").number("error.code")).isEqualTo(-32700);
    assertStillListening(SHARED);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Content-Length: x", "Content-Length: -1", "Length: 2", "+5", "+40"})
  void exitsWithAMessageRatherThanGoDeaf(String fault) {
    String header =
        fault.startsWith("+")
            ? "Content-Length: " + (PROBE_BYTES + Integer.parseInt(fault))
            : fault;
    try (Client client = Client.start()) {
      client.write(header + "\r\n\r\n" + PROBE + frame(PROBE));
      assertThat(client.exitStatus()).isEqualTo(1);
      assertThat(client.log()).contains("Content-Length", "Exiting");
    }
  }

  @Test
  void refusesAMessageTooLargeForASmallHeapAndCarriesOn() {
    ProcessBuilder server = Distribution.cronls();
    server.environment().put("JAVA_TOOL_OPTIONS", "-Xmx32m");
    try (Client client = new Client(server)) {
      client.initialize(Json.of("{}"));
      client.write(
          frame("{\"id\":7,\"method\":\"a\",\"params\":\"" + "x".repeat(70 << 20) + "\"}"));
      assertThat(client.responseTo("7").text("error.message")).contains("over the limit");
      client.tell(
          "textDocument/didOpen", Json.of("{textDocument: {text: %s}}", "x".repeat(8 << 20)));
      assertThat(client.awaitCall("window/showMessage").text()).contains("over the limit");
      assertStillListening(client);
    }
  }

  @Test
  void saysThatAFileIsTooMuchForASmallHeapAndCarriesOn() {
    ProcessBuilder server = Distribution.cronls();
    server.environment().put("JAVA_TOOL_OPTIONS", "-Xmx32m");
    try (Client client = new Client(server)) {
      client.initialize(Json.of("{}"));
      Json found = client.openCrontab("untitled:large", "* * * * * x\n".repeat(250_000));
      assertThat(found.each("code")).contains("limit-exceeded");
      assertThat(client.openCrontab("untitled:small", "61 * * * * /bin/true\n").each("code"))
          .containsExactly("invalid-field");
    }
  }

  @Test
  void takesATextWithHalfASurrogatePair() {
    try (Client client = Client.start()) {
      String item = "{\"uri\":\"untitled:a\",\"text\":\"# \\ud83d\\n61 * * * * /bin/a\\n\"}";
      client.write(
          frame(
              "{\"method\":\"textDocument/didOpen\",\"params\":{\"textDocument\":" + item + "}}"));
      assertThat(
              client
                  .awaitCall("textDocument/publishDiagnostics")
                  .at("params.diagnostics")
                  .each("code"))
          .containsExactly("invalid-field");
    }
  }

  private static void assertStillListening(Client client) {
    client.write(frame(PROBE));
    assertThat(client.responseTo("é").number("error.code")).isEqualTo(-32601);
  }
}
