package dev.cronls.ide.hover;

/** Text within a line. */
interface Phrase {
  String render(Markup markup);

  static Phrase words(String words) {
    return markup -> markup.words(words);
  }

  static Phrase strong(String words) {
    return markup -> markup.strong(words);
  }

  /** Words in which backticks enclose code. */
  static Phrase sentence(String sentence) {
    String[] parts = sentence.split("`", -1);
    boolean paired = parts.length % 2 == 1 && !sentence.contains("``");
    if (!paired) {
      return words(sentence);
    }
    return markup -> {
      StringBuilder text = new StringBuilder();
      for (int i = 0; i < parts.length; i++) {
        text.append(i % 2 == 0 ? markup.words(parts[i]) : markup.code(parts[i]));
      }
      return text.toString();
    };
  }

  default Phrase then(String words) {
    return markup -> render(markup) + markup.words(words);
  }

  default Phrase thenCode(String code) {
    return markup -> render(markup) + markup.code(code);
  }
}
