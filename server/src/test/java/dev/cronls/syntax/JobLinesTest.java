package dev.cronls.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cronls.dialect.Dialects;
import dev.cronls.text.Edit;
import dev.cronls.text.Templates;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JobLinesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '^',
      textBlock =
          """
          crontab | 0 9 * * 1-5 backup --all | backup --all |
          crontab | @daily 7z a x | 7z a x |
          crontab | 0 0 * * * 7z a x | 7z a x |
          crontab | 0 0 * * * mon /bin/check | mon /bin/check |
          crontab | 0 0 * * * MON=1 run | MON=1 run |
          crontab | 0 0 * * * echo – done | echo – done |
          crontab | 0 3 * * /usr/bin/sleep 5 | /usr/bin/sleep 5 | field-count
          crontab | 0 3 * * root backup | root backup | field-count
          crontab | 0, 30 * * * * run | run | field-count
          crontab | --target /mnt | /mnt | field-count
          crontab | 0 3 * * weekdays run | run | invalid-field
          crontab | 0 3 * * 1-5/usr/bin/run now | /usr/bin/run now | invalid-field
          crontab | 0 0 9 * * 1-5 run | run | foreign-schedule
          crontab | 0 0 12 * * ? 2028 run | run | foreign-schedule
          crontab | cron(0 9 * * ? *) run | run | foreign-schedule
          crontab | "0 9 * * *" run | run | foreign-schedule
          crontab | @every 5m run | run | unknown-macro
          supercronic | */5 * * * * * * run | run |
          supercronic | 0 0 9 * * 2028 run | run |
          crontab | {{ when }} root sleep 5 | root sleep 5 |
          crontab | {{ when }} {{ user }} {{ job }} | {{ user }} {{ job }} |
          crontab | {{ time }} * * * run | run |
          crontab | {{ minute }} 25 * * * run | run | invalid-field
          crontab | 61 3 {{ days }} run | run | invalid-field
          """)
  void findsWhereTheScheduleEnds(String dialect, String line, String rest, @Nullable String code) {
    Reading reading = Reading.ofLeading(Templates.mask(line), 0, Dialects.get(dialect));

    assertThat(line.substring(reading.span().end()).strip()).isEqualTo(rest);
    assertThat(reading.problems())
        .extracting(Problem::code)
        .isEqualTo(code == null ? List.of() : List.of(code));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\uFEFF0 9 * * * run",
        "0\u00A09 * * * run",
        "0 9 * * *\u00A0run",
        "0\u200B 9 * * * run"
      })
  void namesAnInvisibleCharacterAndNothingElse(String line) {
    List<Problem> problems = Reading.ofLeading(line, 0, Dialects.CRONTAB).problems();

    assertThat(problems).extracting(Problem::code).containsExactly(Problem.INVISIBLE_CHARACTER);
    assertThat(Edit.apply(line, problems.get(0).fixes().get(0).edits())).isEqualTo("0 9 * * * run");
  }
}
