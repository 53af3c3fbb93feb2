package dev.cronls.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class MappedTextTest {
  private static final String SOURCE = "'a''b'";

  private static MappedText value() {
    MappedText.Builder builder = new MappedText.Builder();
    builder.add('a', 1, 2);
    builder.add('\'', 2, 4);
    builder.add('b', 4, 5);
    return builder.build(
        new Span(1, 5), text -> text.contains("\n") ? null : text.replace("'", "''"));
  }

  @Test
  void coversAnEscapeWhole() {
    assertThat(value().toSource(new Span(1, 2)).in(SOURCE)).isEqualTo("''");
    assertThat(value().slice(new Span(1, 3)).span().in(SOURCE)).isEqualTo("''b");
    assertThat(value().toSource(Span.at(3))).isEqualTo(Span.at(5));
  }

  @Test
  void clampsSourceOffsets() {
    assertThat(List.of(0, 1, 2, 3, 4, 5, 6).stream().map(value()::fromSource))
        .containsExactly(0, 0, 1, 1, 2, 3, 3);
  }

  @Test
  void escapesAnEditOrRefusesIt() {
    assertThat(value().slice(new Span(2, 3)).toSource(List.of(Edit.insert(1, "'"))))
        .containsExactly(Edit.insert(5, "''"));
    assertThat(value().toSource(List.of(Edit.insert(0, "\n")))).isNull();
  }
}
