package dev.cronls.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TemplatesTest {
  /** The template text is between « and ». */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "«{{ a }}» «{% b %}» «<%= c %>» «!!(*= $d *)!!» «__E_1__»",
        "«%{a}» «%{hiera('b')}» «%{ if c }» «%(d-e)s» «%(f)d»",
        "«{# a {{ b #}»\n0 9 * * * «{{ c }}»",
        "«{#\n0 9 * * * a\n#}»\n«<%#\n@daily b\n%>»\n«{{/*\n0 9 * * * c\n*/}}»",
        "0 9 * * * a \"«{{ b\n  | default(\n 1, 2, 3, 4) }}»\"",
        "«<% if a &&\n  @b > 3\n%>»",
        "echo ${#a} ${#b} $# ${#}\n«{# c #}»",
        "0 9 * * * printf '<%s>' a\n# 5%>",
        "0 9 * * * awk '{{print}' a\n0 8 * * * awk '{if (a) {b}}'",
        "# write {{ for a value\n@daily a }}",
        "# write {{ for a value\nA=«{{ b }}»",
        "0 9 * * * send {#NAME}\n0 8 * * * echo ${#}",
        "0 9 * * * date '+{%F}'\n0 8 * * * echo ${x%}",
        "echo $((a%(b))) %{} %{a\n} __init__ ____",
      })
  void masksTemplateTextAndNothingElse(String marked) {
    StringBuilder expected = new StringBuilder();
    String[] parts = marked.split("[«»]", -1);
    for (int i = 0; i < parts.length; i++) {
      expected.append(i % 2 == 0 ? parts[i] : "·".repeat(parts[i].length()));
    }
    assertThat(Templates.mask(String.join("", parts)).replace(Templates.UNKNOWN, '·'))
        .isEqualTo(expected.toString());
  }
}
