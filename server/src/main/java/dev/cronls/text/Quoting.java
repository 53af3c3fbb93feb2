package dev.cronls.text;

import org.jspecify.annotations.Nullable;

/** How text is written inside one kind of string literal. */
public interface Quoting {
  /** The text as it must be written in the literal, or null if the literal cannot hold it. */
  @Nullable String escape(String text);

  /**
   * For a literal without quotes: the source to put in its place when its new value cannot stand
   * bare. Null when the value can stay in the literal as it is.
   */
  default @Nullable String requote(String value) {
    return null;
  }
}
