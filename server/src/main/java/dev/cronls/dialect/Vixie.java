package dev.cronls.dialect;

/** What the descendants of Paul Vixie's cron have in common. */
final class Vixie {
  private Vixie() {}

  static Grammar.Builder grammar() {
    return Grammar.with(DayRule.EITHER_UNLESS_STAR_FIRST)
        .numbers(FieldKind.DAY_OF_WEEK, 0, 7)
        .has(Construct.NAMES)
        .quirks(Quirk.BACKWARDS_RANGE_IS_EMPTY)
        .macros(Macro.commonAnd(Macro.MIDNIGHT, Macro.REBOOT));
  }

  /** The branch that FreeBSD keeps and macOS took. */
  static Grammar.Builder bsdGrammar() {
    return grammar()
        .has(Construct.OPEN_STEP)
        .quirks(Quirk.DROPS_FIELD_TAIL, Quirk.RANGE_END_UNCHECKED);
  }
}
