package dev.cronls.lint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.cronls.Sample;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Checks public crontabs, if a copy lies beside the project. Their verdicts are model-labelled. */
class CorpusTest {
  private static final Path CORPUS = Path.of(System.getProperty("corpus", "../../shared/corpus"));

  @Test
  void cleanFilesDrawNoErrorOrWarning() throws IOException {
    assumeTrue(Files.isDirectory(CORPUS), "no corpus at " + CORPUS);
    int checked = 0;
    for (String row : Files.readAllLines(CORPUS.resolve("index.tsv"))) {
      String[] columns = row.split("\t", -1);
      if (columns[4].equals("clean")) {
        Sample file =
            Sample.of(Files.readString(CORPUS.resolve(columns[0]))).at(columns[0]).on(columns[3]);
        assertThat(file.faults()).as(columns[0]).isEmpty();
        assertThat(file.with("kind", columns[2]).faults()).as(columns[0]).isEmpty();
        checked++;
      }
    }
    assertThat(checked).isPositive();
  }
}
