package dev.cronls.text;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Finds the name that a misspelt word was meant to be. */
public final class Spelling {
  private Spelling() {}

  /** The closest candidate, ignoring case, or null when none is close enough to suggest. */
  public static @Nullable String nearest(String word, Iterable<String> candidates) {
    String typed = word.toLowerCase(Locale.ROOT);
    String nearest = null;
    int limit = Math.min(4, Math.max(1, (typed.length() + 1) / 3)) + 1;
    for (String candidate : candidates) {
      if (Math.abs(candidate.length() - typed.length()) < limit) {
        int distance = distance(typed, candidate.toLowerCase(Locale.ROOT), limit);
        if (distance < limit) {
          limit = distance;
          nearest = candidate;
        }
      }
    }
    return nearest;
  }

  /** Edits needed, where swapping two neighbours is one edit. It gives up at the limit. */
  private static int distance(String a, String b, int limit) {
    int[][] cost = new int[a.length() + 1][];
    for (int i = 0; i <= a.length(); i++) {
      cost[i] = new int[b.length() + 1];
      int least = i;
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          cost[i][j] = i + j;
          continue;
        }
        int replace = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        cost[i][j] = Math.min(replace, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
        least = Math.min(least, cost[i][j]);
      }
      if (least >= limit) {
        return limit;
      }
    }
    return cost[a.length()][b.length()];
  }
}
