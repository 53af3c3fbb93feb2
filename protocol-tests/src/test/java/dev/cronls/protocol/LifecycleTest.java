package dev.cronls.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cronls.protocol.support.Client;
import dev.cronls.protocol.support.Distribution;
import dev.cronls.protocol.support.Json;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LifecycleTest {
  private static final Json NONE = Json.of("{}");

  @Test
  void refusesRequestsOutOfTurn() {
    try (Client client = Client.spawn()) {
      assertThat(client.exchange("textDocument/hover", NONE).number("error.code"))
          .isEqualTo(-32002);
      assertThat(client.exchange("shutdown", NONE).number("error.code")).isEqualTo(-32002);
      Json result = client.request("initialize", NONE);
      assertThat(result.text("serverInfo.name")).isEqualTo("cronls");
      assertThat(result.text("serverInfo.version")).matches("\\d+\\.\\d+\\.\\d+.*");
      assertThat(client.exchange("initialize", NONE).number("error.code")).isEqualTo(-32600);
      assertThat(client.request("shutdown", NONE).isNull()).isTrue();
      assertThat(client.exchange("textDocument/hover", NONE).number("error.code"))
          .isEqualTo(-32600);
    }
  }

  @ParameterizedTest
  @CsvSource({"true, true, 0", "true, false, 0", "false, true, 1", "false, false, 1"})
  void endsWithZeroOnlyAfterShutdown(boolean shutdown, boolean exitMessage, int status) {
    try (Client client = Client.start()) {
      if (shutdown) {
        client.request("shutdown", NONE);
      }
      if (exitMessage) {
        client.tell("exit", NONE);
      } else {
        client.closeInput();
      }
      assertThat(client.exitStatus()).isEqualTo(status);
      assertThat(client.log()).isEmpty();
    }
  }

  @Test
  void answersAScriptThatIsPipedInWhole() {
    try (Client client = new Client(Distribution.cronls())) {
      client.write(
          Client.call(1, "initialize", NONE)
              + Client.call(2, "shutdown", NONE)
              + Client.notification("exit", NONE));
      client.closeInput();
      assertThat(client.responseTo("2"))
          .isEqualTo(Json.of("{jsonrpc: '2.0', id: 2, result: null}"));
      assertThat(client.exitStatus()).isZero();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"processId", "--clientProcessId=", "--clientProcessId "})
  void endsWithTheClientsProcess(String way) throws IOException {
    Process editor = new ProcessBuilder("sleep", "100").start();
    boolean inMessage = way.equals("processId");
    String[] arguments = ("--stdio " + (inMessage ? "" : way + editor.pid())).split(" ");
    try (Client client = new Client(Distribution.cronls(arguments))) {
      client.initialize(Json.of("{processId: %s}", inMessage ? editor.pid() : Json.of("null")));
      editor.destroy();
      assertThat(client.exitStatus()).isEqualTo(1);
    } finally {
      editor.destroy();
    }
  }

  @Test
  void saysThatAMethodIsUnknownAndIgnoresAnUnknownNotification() {
    try (Client client = Client.start()) {
      client.tell("$/setTrace", Json.of("{value: 'off'}"));
      client.tell("$/cancelRequest", Json.of("{id: 99}"));
      client.tell("$/cancelRequest", Json.of("{}"));
      assertThat(client.exchange("textDocument/definition", NONE).number("error.code"))
          .isEqualTo(-32601);
      assertThat(client.log()).isEmpty();
    }
  }
}
