package dev.cronls.lint;

import dev.cronls.text.Edit;
import dev.cronls.text.Fix;
import java.util.ArrayList;
import java.util.Map;
import java.util.TreeMap;

/**
 * A document after every safe fix: what {@code --fix} and {@code source.fixAll} do.
 *
 * @param count how many fixes were applied
 */
public record SafeFixes(Analysis result, int count) {
  /** One fix can uncover another, as a mended line end uncovers the command before it. */
  private static final int MOST_ROUNDS = 10;

  public static SafeFixes apply(Analysis analysis) {
    Analysis current = analysis;
    int count = 0;
    for (int round = 0; round < MOST_ROUNDS; round++) {
      TreeMap<Integer, Edit> edits = new TreeMap<>();
      for (Finding finding : current.allFindings()) {
        if (!Rules.mayHaveSafeFix(finding.code())) {
          continue;
        }
        Fix fix = finding.fixes().stream().filter(Fix::safe).findFirst().orElse(null);
        if (fix != null && fix.edits().stream().noneMatch(edit -> collides(edit, edits))) {
          fix.edits().forEach(edit -> edits.merge(edit.span().start(), edit, SafeFixes::join));
          count++;
        }
      }
      if (edits.isEmpty()) {
        break;
      }
      String fixed = Edit.apply(current.document().text(), new ArrayList<>(edits.values()));
      current = current.next(fixed, current.time());
    }
    return new SafeFixes(current, count);
  }

  public String text() {
    return result.document().text();
  }

  /** Edits that only touch are held back too: the next round sees what the first one left. */
  private static boolean collides(Edit edit, TreeMap<Integer, Edit> taken) {
    Map.Entry<Integer, Edit> before = taken.floorEntry(edit.span().end());
    return before != null && before.getValue().span().touches(edit.span());
  }

  private static Edit join(Edit first, Edit second) {
    return new Edit(
        first.span().through(second.span()), first.replacement() + second.replacement());
  }
}
