package dev.cronls.benchmark;

/** A quick run shows only that the benchmark works. */
enum Effort {
  FULL,
  QUICK;

  int repeats(int full) {
    return this == FULL ? full : Math.max(1, full / 10);
  }
}
