package dev.cronls.protocol.support;

import java.util.HashMap;
import java.util.Map;

/** Speaks LSP to a server. Each call waits for its answer. */
public final class Client extends Wire {
  private static final Json NO_PARAMS = Json.of("{}");

  private final Map<String, Integer> versions = new HashMap<>();
  private int lastId;

  public Client(ProcessBuilder server) {
    super(server);
  }

  /** The distribution's server, not yet initialized. */
  public static Client spawn() {
    return new Client(Distribution.cronls("--stdio"));
  }

  /** The distribution's server, initialized for a client with these capabilities. */
  public static Client start(String capabilities) {
    Client client = spawn();
    client.initialize(Json.of("{capabilities: %s}", Json.of(capabilities)));
    return client;
  }

  public static Client start() {
    return start("{}");
  }

  public static Json document(String uri) {
    return Json.of("{textDocument: {uri: %s}}", uri);
  }

  public static Json position(String uri, int line, int column) {
    return document(uri).with("{position: {line: %s, character: %s}}", line, column);
  }

  public static Json range(int line, int column, int endLine, int endColumn) {
    return Json.of(
        "{start: {line: %s, character: %s}, end: {line: %s, character: %s}}",
        line, column, endLine, endColumn);
  }

  /** Returns the server's capabilities. */
  public Json initialize(Json params) {
    Json result = request("initialize", params);
    tell("initialized", NO_PARAMS);
    return result.at("capabilities");
  }

  public static String notification(String method, Json params) {
    return frame(Json.of("{jsonrpc: '2.0', method: %s, params: %s}", method, params));
  }

  public static String call(int id, String method, Json params) {
    return frame(Json.of("{jsonrpc: '2.0', id: %s, method: %s, params: %s}", id, method, params));
  }

  public void tell(String method, Json params) {
    write(notification(method, params));
  }

  /** The result of a request that must succeed. */
  public Json request(String method, Json params) {
    Json response = exchange(method, params);
    if (!response.tree().getAsJsonObject().has("result")) {
      throw new AssertionError(method + " " + params + " got " + response + ". Log: " + log());
    }
    return response.at("result");
  }

  /** The whole response to a request. */
  public Json exchange(String method, Json params) {
    write(call(++lastId, method, params));
    return responseTo(String.valueOf(lastId));
  }

  public Json responseTo(String id) {
    return await(message -> message.at("method").isNull() && message.text("id").equals(id));
  }

  /** Waits for a request or notification from the server. */
  public Json awaitCall(String method) {
    return await(message -> message.text("method").equals(method));
  }

  public void reply(Json request, Json result) {
    write(frame(Json.of("{jsonrpc: '2.0', id: %s, result: %s}", request.at("id"), result)));
  }

  /** Opens a document, and returns its diagnostics. */
  public Json open(String uri, String languageId, String text) {
    versions.put(uri, 1);
    String params = "{textDocument: {uri: %s, languageId: %s, version: 1, text: %s}}";
    tell("textDocument/didOpen", Json.of(params, uri, languageId, text));
    return diagnostics(uri);
  }

  public Json openCrontab(String uri, String text) {
    return open(uri, "crontab", text);
  }

  /** Replaces a range, and returns the diagnostics of the new version. */
  public Json edit(String uri, Json range, String text) {
    write(change(uri, Json.of("[{range: %s, text: %s}]", range, text)));
    return diagnostics(uri);
  }

  /** The message that makes a document's next version, for {@link #write}. */
  public String change(String uri, Json changes) {
    String params = "{textDocument: {uri: %s, version: %s}, contentChanges: %s}";
    int version = versions.merge(uri, 1, Integer::sum);
    return notification("textDocument/didChange", Json.of(params, uri, version, changes));
  }

  /** Waits for the next diagnostics of a document's newest version. */
  public Json diagnostics(String uri) {
    String version = String.valueOf(versions.get(uri));
    return await(
            message ->
                message.text("method").equals("textDocument/publishDiagnostics")
                    && message.text("params.uri").equals(uri)
                    && (message.at("params.version").isNull()
                        || message.text("params.version").equals(version)))
        .at("params.diagnostics");
  }

  /** Closes a document, and returns the diagnostics that are left. */
  public Json closeDocument(String uri) {
    versions.remove(uri);
    tell("textDocument/didClose", document(uri));
    return diagnostics(uri);
  }

  /** Returns once the server has dealt with all that was sent before. */
  public void catchUp() {
    exchange("$/unknown", NO_PARAMS);
  }
}
