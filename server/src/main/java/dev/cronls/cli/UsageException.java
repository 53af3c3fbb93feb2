package dev.cronls.cli;

/** The command cannot do what it was asked. The message tells the user why. */
final class UsageException extends RuntimeException {
  private static final long serialVersionUID = 1;

  UsageException(String message) {
    super(message);
  }
}
