package dev.cronls.ide.completion;

import dev.cronls.ide.Offsets;
import dev.cronls.ide.completion.Completion.Kind;
import dev.cronls.settings.ZoneNames;
import dev.cronls.text.Span;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** Zone names, found by any part of them. */
final class ZoneItems {
  private ZoneItems() {}

  static List<Completion> at(String text, Span name, int offset, Instant now) {
    String typed = text.substring(name.start(), offset).toLowerCase(Locale.ROOT);
    List<Completion> items = new ArrayList<>();
    for (String zone : ZoneNames.names()) {
      int found = zone.toLowerCase(Locale.ROOT).indexOf(typed);
      String detail = Offsets.of(ZoneId.of(zone), now) + " at present";
      // Some clients match only from the start, and would not find Europe/Berlin by "ber".
      items.add(
          Completion.of(zone, Kind.ZONE, detail, name)
              .filteredBy(zone.substring(Math.max(0, found))));
    }
    items.sort(
        Comparator.comparing(
                (Completion item) -> !item.label().toLowerCase(Locale.ROOT).contains(typed))
            .thenComparingInt(item -> rank(item.label())));
    return items;
  }

  /** Places come before the old aliases, and before Etc/GMT+1, whose sign misleads. */
  private static int rank(String zone) {
    return zone.equals("UTC") ? 0 : zone.contains("/") && !zone.startsWith("Etc/") ? 1 : 2;
  }
}
