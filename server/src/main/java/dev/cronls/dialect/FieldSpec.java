package dev.cronls.dialect;

/**
 * One field as a dialect numbers it.
 *
 * @param min the smallest number that may be written
 * @param max the largest; beyond the kind's own values it counts round, so weekday 7 is Sunday
 * @param starFirst where {@code *} and {@code *}{@code /n} start
 * @param starLast where they end, and {@code 5/n} too
 */
public record FieldSpec(
    FieldKind kind, int min, int max, int starFirst, int starLast, int largestStep) {
  /** The {@link #largestStep} of a field that takes any step. */
  public static final int ANY_STEP = 999_999_999;

  static FieldSpec of(FieldKind kind) {
    return new FieldSpec(kind, kind.min(), kind.max(), kind.min(), kind.max(), ANY_STEP);
  }

  /** The {@code Schedule} value of a written number. */
  public int valueOf(int number) {
    int origin = Math.min(min, starFirst);
    int offset = number - origin;
    int place = offset < cycle() ? offset : offset % cycle();
    return kind == FieldKind.DAY_OF_WEEK ? place : origin + place;
  }

  /** The number to write for a {@code Schedule} value. */
  public int numberOf(int value) {
    return kind == FieldKind.DAY_OF_WEEK ? value + min : value;
  }

  /** How many numbers pass before the field comes round again. */
  public int cycle() {
    return kind == FieldKind.DAY_OF_WEEK ? 7 : kind.max() - Math.min(min, starFirst) + 1;
  }

  public boolean allows(int number) {
    return min <= number && number <= max;
  }
}
