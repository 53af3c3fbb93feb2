package dev.cronls.lsp;

final class WarmUp implements Runnable {
  WarmUp(Worker worker) {}

  @Override
  public void run() {}
}
