package dev.cronls.cli.files;

import dev.cronls.dialect.Dialects;
import dev.cronls.syntax.Reading;
import java.util.StringTokenizer;

/** Tells whether a text was meant as a crontab, even if its only job is faulty. */
final class JobLikeness {
  /** Fewer than five, since names, template text or a fault can stand for the others. */
  private static final int FIELDS_IN_A_ROW = 3;

  private JobLikeness() {}

  static boolean hasJob(String text) {
    for (StringTokenizer lines = new StringTokenizer(text, "\r\n\uFEFF"); lines.hasMoreTokens(); ) {
      String line = lines.nextToken().strip();
      if (!line.startsWith("#") && (hasFields(line) || hasSchedule(line))) {
        return true;
      }
    }
    return false;
  }

  private static boolean hasSchedule(String line) {
    return Reading.ofLeading(line, 0, Dialects.CRONTAB).schedule() != null;
  }

  private static boolean hasFields(String line) {
    int inARow = 0;
    for (StringTokenizer words = new StringTokenizer(line); words.hasMoreTokens(); ) {
      inARow = isField(words.nextToken()) ? inARow + 1 : 0;
      if (inARow == FIELDS_IN_A_ROW && line.indexOf('*') >= 0) {
        return true;
      }
    }
    return false;
  }

  private static boolean isField(String word) {
    for (int i = 0; i < word.length(); i++) {
      if ("0123456789*,-/".indexOf(word.charAt(i)) < 0) {
        return false;
      }
    }
    return true;
  }
}
