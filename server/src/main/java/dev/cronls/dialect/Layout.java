package dev.cronls.dialect;

import java.util.ArrayList;
import java.util.List;

/** Which fields an expression has. */
enum Layout {
  FIVE(FieldKind.MINUTE, FieldKind.DAY_OF_WEEK),
  WITH_SECONDS(FieldKind.SECOND, FieldKind.DAY_OF_WEEK),
  WITH_YEAR(FieldKind.MINUTE, FieldKind.YEAR),
  WITH_SECONDS_AND_YEAR(FieldKind.SECOND, FieldKind.YEAR);

  private final FieldKind first;
  private final FieldKind last;

  Layout(FieldKind first, FieldKind last) {
    this.first = first;
    this.last = last;
  }

  /** This layout's part of a list that has every kind of field in order. */
  List<FieldSpec> of(List<FieldSpec> everyField) {
    List<FieldSpec> fields = new ArrayList<>();
    for (FieldSpec spec : everyField) {
      if (spec.kind().compareTo(first) >= 0 && spec.kind().compareTo(last) <= 0) {
        fields.add(spec);
      }
    }
    return List.copyOf(fields);
  }
}
