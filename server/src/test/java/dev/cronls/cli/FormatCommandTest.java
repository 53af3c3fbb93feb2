package dev.cronls.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FormatCommandTest {
  private static final String RAGGED = "5 4 * * * a  b\n15 14 * * * c\n";

  @TempDir Path folder;

  @Test
  void checksWithoutWritingAndThenAligns() throws IOException {
    Path file = Files.writeString(folder.resolve("crontab"), RAGGED);

    assertThat(Run.in(folder, "format", "--check", "."))
        .isEqualTo(new Run(1, "Would align crontab\n", ""));
    assertThat(file).hasContent(RAGGED);

    assertThat(Run.in(folder, "format", ".").status()).isZero();
    assertThat(Files.readString(file)).matches("5  4  \\* \\* \\* +a  b\n15 14 \\* \\* \\* +c\n");
    assertThat(Run.in(folder, "format", "--check", ".").status()).isZero();
  }

  @Test
  void printsStandardInputEvenWhenNothingChanges() {
    assertThat(Run.withInput("# note\n", folder, "format", "-").out()).isEqualTo("# note\n");
  }
}
