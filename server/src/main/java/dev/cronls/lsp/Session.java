package dev.cronls.lsp;

import dev.cronls.lsp.rpc.Params;

/** All that the server knows of one client. Only the worker touches it. */
public final class Session {
  Session(Client client, QueuedEdits queuedEdits) {}

  void initialize(Params params) {}

  void open(Params params) {}

  void idle() {}
}
