package dev.cronls.document;

import dev.cronls.dialect.Daemon.Trait;
import dev.cronls.text.Templates;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The variables that the crontab has set for a job. */
public final class Variables {
  private final Setup setup;
  private final @Nullable Variables earlier;
  private final @Nullable Assignment last;

  /** Those that the daemon itself reads. They are few, and wanted for every job. */
  private final Map<String, Assignment> own;

  private final ZoneChoice zone;

  Variables(Setup setup) {
    this.setup = setup;
    earlier = null;
    last = null;
    own = Map.of();
    zone = setup.zone();
  }

  private Variables(Variables earlier, Assignment last) {
    setup = earlier.setup;
    this.earlier = earlier;
    this.last = last;
    boolean isOwn =
        setup.daemon().variables().contains(last.name())
            || last.name().equals("PATH")
            || last.name().equals("TZ");
    own = isOwn ? new HashMap<>(earlier.own) : earlier.own;
    if (isOwn) {
      own.put(last.name(), last);
    }
    zone = isOwn && last.name().equals("CRON_TZ") ? zoneOf(last) : earlier.zone;
  }

  Variables with(Assignment assignment) {
    return new Variables(this, assignment);
  }

  /** Whether this is exactly {@code earlier.with(assignment)}. */
  @SuppressWarnings("ReferenceEquality") // Lines that did not change are the same objects.
  boolean follows(Variables earlier, Assignment assignment) {
    return this.earlier == earlier && last == assignment;
  }

  /** The line in force for {@code PATH}, {@code TZ} or one of the daemon's own variables. */
  public @Nullable Assignment own(String name) {
    return own.get(name);
  }

  /** Every value by its name. This takes time in proportion to the assignments above. */
  public Map<String, String> values() {
    Map<String, String> values = new HashMap<>();
    for (Variables at = this; at != null && at.last != null; at = at.earlier) {
      values.putIfAbsent(at.last.name(), at.last.value());
    }
    return values;
  }

  public ZoneChoice zone() {
    return zone;
  }

  private ZoneChoice zoneOf(Assignment cronTz) {
    String name = cronTz.isUnknown() ? String.valueOf(Templates.UNKNOWN) : cronTz.value();
    if (name.isEmpty() && setup.daemon().has(Trait.EMPTY_ZONE_IS_UTC)) {
      name = "UTC";
    }
    return setup.zone().pinnedTo(name, setup.dialect());
  }
}
