package dev.cronls.lsp;

import static org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode.MethodNotFound;

import dev.cronls.lsp.features.CodeActions;
import dev.cronls.lsp.features.CronRequests;
import dev.cronls.lsp.rpc.Params;
import dev.cronls.lsp.rpc.Refusal;
import org.jspecify.annotations.Nullable;

/** The table of methods. It is a switch, so that a feature is not loaded until it is asked for. */
final class Methods {
  private interface FileFeature {
    @Nullable Object answer(OpenFile file, Params params, ClientFeatures client);
  }

  private Methods() {}

  /** The answer: null, a JSON tree, an LSP4J type, or a list of them. */
  static @Nullable Object request(Session session, String method, Params params) {
    return switch (method) {
      case "shutdown" -> null;
      case "textDocument/codeAction" -> onFile(session, params, CodeActions::at);
      case "cron/nextRuns" -> CronRequests.nextRuns(session, params);
      case "cron/convert" -> CronRequests.convert(session, params);
      default -> throw Refusal.of(MethodNotFound, "cronls has no method \"" + method + "\".");
    };
  }

  /** A file that is not open has nothing to show: the client may just have closed it. */
  private static @Nullable Object onFile(Session session, Params params, FileFeature feature) {
    OpenFile file = session.file(params);
    return file == null ? null : feature.answer(file, params, session.features());
  }

  static void notification(Session session, String method, Params params) {
    switch (method) {
      case "initialized" -> session.initialized();
      case "textDocument/didOpen" -> session.open(params);
      case "textDocument/didChange" -> session.change(params);
      case "textDocument/didSave" -> session.save(params);
      case "textDocument/didClose" -> session.close(params);
      case "workspace/didChangeConfiguration" -> session.configurationChanged(params);
      case "workspace/didChangeWatchedFiles" -> session.noticeSettingsFiles();
      default -> {}
    }
  }
}
