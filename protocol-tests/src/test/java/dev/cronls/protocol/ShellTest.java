package dev.cronls.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cronls.protocol.support.Distribution;
import dev.cronls.protocol.support.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The commands among a real shell's pipes, terminals and locales. */
@EnabledOnOs(OS.LINUX)
class ShellTest {
  private static final String ESCAPE = "\u001b[";

  @TempDir private Path folder;

  @BeforeEach
  void writeCrontab() throws IOException {
    Files.writeString(folder.resolve("crontab"), "61 * * * * /bin/a\n");
  }

  @ParameterizedTest
  @CsvSource({"check --fix, caf\\351", "format, caf\\351", "check --fix, a\\000b"})
  void aFilterPassesOnWhatItCannotChange(String command, String comment) {
    Outcome outcome =
        shell(
            "printf '# %s\\n5  4 ? * * /bin/a' > in; cronls %s - < in > out; echo $?; cmp in out"
                .formatted(comment, command));
    assertThat(outcome.orFail().out()).isEqualTo("2\n");
    assertThat(outcome.err()).contains("UTF-8");
  }

  @Test
  void aFullDiskIsTroubleButAClosedPipeIsNot() {
    Outcome full = shell("cronls format - < crontab > /dev/full");
    assertThat(full.status()).isEqualTo(2);
    assertThat(full.err()).contains("could not be written");
    assertThat(shell("{ cronls explain @daily; echo $? >&2; } | true").err()).isEqualTo("0\n");
  }

  @Test
  void coloursATerminalWhateverTheInputIs() {
    assertThat(shell("script -qc 'cronls check - < crontab' /dev/null").out()).contains(ESCAPE);
    assertThat(shell("script -qc 'cronls check crontab | cat' /dev/null").out())
        .contains("invalid-field")
        .doesNotContain(ESCAPE);
    assertThat(shell("FORCE_COLOR=1 cronls check crontab").out()).contains(ESCAPE);
    assertThat(shell("FORCE_COLOR=0 cronls check crontab").out()).doesNotContain(ESCAPE);
  }

  @Test
  void readsANameThatIsNotAsciiInAnyLocale() {
    Outcome outcome =
        shell(
            """
            name=$(printf '\\303\\251.cron'); mv crontab "$name"; trap 'rm "$name"' EXIT
            LC_ALL=xx_XX.UTF-8 cronls check "$name"
            LC_ALL=C "$JAVA_HOME/bin/java" -jar "$JAR" check --format sarif "$PWD"
            """);
    assertThat(outcome.out()).contains("é.cron:1:1: error", "\"uri\": \"file:///");
    assertThat(outcome.status()).isEqualTo(1);
  }

  @Test
  void namesAFileThatIsTooMuchForASmallHeapAndChecksTheRest() throws IOException {
    Files.writeString(folder.resolve("big.cron"), "* * * * * x\n".repeat(250_000));
    Outcome outcome = shell("JAVA_TOOL_OPTIONS=-Xmx32m cronls check .");
    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err()).contains("big.cron: it needs more memory");
    assertThat(outcome.out()).contains("crontab:1:1: error");
  }

  @Test
  void bashCompletesCommandsAndValues() {
    String script =
        """
        . "$1"
        complete_words() { COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _cronls; echo "${COMPREPLY[*]}"; }
        complete_words cronls ex
        complete_words cronls convert --to sy
        """;
    String file = Distribution.HOME.resolve("completions/cronls.bash").toString();
    assertThat(Outcome.of(new ProcessBuilder("bash", "-c", script, "bash", file)).out())
        .isEqualTo("explain\nsystemd\n");
  }

  private Outcome shell(String script) {
    ProcessBuilder shell = Distribution.cronls().command("sh", "-c", script);
    var environment = shell.directory(folder.toFile()).environment();
    environment.keySet().removeAll(List.of("NO_COLOR", "FORCE_COLOR", "TERM"));
    environment.put("PATH", Distribution.LAUNCHER.getParent() + ":" + System.getenv("PATH"));
    environment.put("JAVA_HOME", System.getProperty("java.home"));
    environment.put("JAR", Distribution.HOME + ".jar");
    return Outcome.of(shell);
  }
}
