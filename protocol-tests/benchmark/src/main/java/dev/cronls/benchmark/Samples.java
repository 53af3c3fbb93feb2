package dev.cronls.benchmark;

import java.util.ArrayList;
import java.util.List;

/** Repeated measurements of one thing. */
final class Samples {
  private final List<Double> values = new ArrayList<>();

  static double millisOf(Runnable work) {
    long start = System.nanoTime();
    work.run();
    return (System.nanoTime() - start) / 1e6;
  }

  static double medianMillis(int repeats, Runnable work) {
    Samples samples = new Samples();
    for (int i = 0; i < repeats; i++) {
      samples.add(millisOf(work));
    }
    return samples.median();
  }

  void add(double value) {
    values.add(value);
  }

  double median() {
    return values.stream().sorted().toList().get(values.size() / 2);
  }
}
