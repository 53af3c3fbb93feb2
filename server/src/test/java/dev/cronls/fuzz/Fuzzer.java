package dev.cronls.fuzz;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import org.junit.jupiter.api.BeforeAll;

/**
 * What {@code scripts/fuzz} runs. Its name keeps it, and with it Jazzer's instrumentation, out of
 * the ordinary test run.
 */
class Fuzzer {
  private static final Target TARGET = Target.named(System.getProperty("target", "crontab"));

  @BeforeAll
  static void silenceTheServersLog() {
    System.setErr(new PrintStream(OutputStream.nullOutputStream()));
  }

  @FuzzTest(maxDuration = "")
  void fuzz(byte[] bytes) throws IOException {
    TARGET.check(bytes);
  }
}
