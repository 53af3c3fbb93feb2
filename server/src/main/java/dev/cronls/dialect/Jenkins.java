package dev.cronls.dialect;

import static dev.cronls.dialect.Construct.HASHED;
import static dev.cronls.dialect.FieldKind.DAY_OF_WEEK;

import dev.cronls.dialect.Grammar.Notation;
import java.util.List;

/** A {@code cron} or {@code pollSCM} trigger in Jenkins. */
final class Jenkins {
  static final Dialect DIALECT =
      Dialect.named("jenkins", "Jenkins", Evidence.read("the source and help text of 2.579"))
          .zones(Zones.pinnedBy("TZ", Zones.Default.MACHINE, Zones.Names.JAVA_IDS))
          .places(places())
          .offWhenEmpty()
          .build(
              Grammar.with(DayRule.BOTH)
                  .notation(Notation.LINES)
                  .numbers(DAY_OF_WEEK, 0, 7)
                  .has(HASHED)
                  .macros(
                      List.of(
                          Macro.of("@hourly", "H * * * *"),
                          Macro.of("@daily", "H H * * *"),
                          Macro.of("@weekly", "H H * * H"),
                          Macro.of("@monthly", "H H H * *"),
                          Macro.of("@yearly", "H H H H *"),
                          Macro.of("@annually", "H H H H *"),
                          Macro.of("@midnight", "H H(0-2) * * *"))),
              new Snippet(
                  "groovy",
                  "triggers {\n    cron('[[TZ=<zone>\\n]]",
                  "<expression>",
                  "\\n",
                  "')\n}"));

  private Jenkins() {}

  private static List<Place> places() {
    String[] blocks = {"triggers", "pipelineTriggers"};
    String timer = "a Jenkins cron trigger";
    String poll = "a Jenkins pollSCM trigger";
    return List.of(
        Place.call("groovy", "cron", timer).inside(blocks),
        Place.call("groovy", "cron", timer).inside(blocks).schedule("spec"),
        Place.call("groovy", "pollSCM", poll).inside(blocks),
        Place.call("groovy", "pollSCM", poll).inside(blocks).schedule("scmpoll_spec"));
  }
}
