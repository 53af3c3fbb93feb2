package dev.cronls.lint;

import java.util.List;

/**
 * A rule's documentation, in Markdown.
 *
 * @param summary one sentence
 * @param why what really happens
 */
public record Page(String summary, String why, String whenToIgnore, List<Example> examples) {
  public static Page of(String summary, String why, String whenToIgnore, Example... examples) {
    return new Page(summary, why, whenToIgnore, List.of(examples));
  }

  /**
   * Two whole files. The tests check that the wrong one draws the rule, and that the right one
   * draws neither it nor any error or warning.
   *
   * @param dialect the {@code dialect} setting
   */
  public record Example(
      String dialect, String wrongPath, String wrong, String rightPath, String right) {
    /** A user crontab of an unknown daemon, from lines that need no final newline. */
    public static Example ofLines(String wrong, String right) {
      return ofFile("crontab", wrong + "\n", right + "\n");
    }

    public static Example ofFile(String path, String wrong, String right) {
      return new Example("auto", path, wrong, path, right);
    }

    public Example on(String daemon) {
      return new Example(daemon, wrongPath, wrong, rightPath, right);
    }

    public Example at(String path) {
      return new Example(dialect, path, wrong, path, right);
    }

    public Example renamedTo(String path) {
      return new Example(dialect, wrongPath, wrong, path, right);
    }
  }
}
