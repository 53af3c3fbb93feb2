package dev.cronls.dialect;

/**
 * Where a dialect's facts come from.
 *
 * @param wasRun whether the scheduler's own code was run, rather than only read about
 * @param source what was examined, with its version
 */
public record Evidence(boolean wasRun, String source) {
  static Evidence run(String source) {
    return new Evidence(true, source);
  }

  static Evidence read(String source) {
    return new Evidence(false, source);
  }
}
