package dev.cronls.lint.guard;

import dev.cronls.dialect.Daemon;
import dev.cronls.document.Assignment;
import dev.cronls.document.Job;
import java.time.ZoneId;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Command substitutions that ask a job's own {@code date} for a day in the schedule's zone. */
final class DateCalls {
  private static final int SECONDS_PER_DAY = 86_400;

  private final Daemon.DateCommand flavour;
  private final String opening;
  private final String date;

  DateCalls(Job job) {
    flavour = job.daemon().date();
    boolean hasOwnZone = job.variables().values().containsKey("TZ");
    String zone = zoneFor(job, hasOwnZone);
    opening = zone == null && hasOwnZone ? "$(unset TZ; " : "$(";
    date = (zone == null ? "" : "TZ=" + zone + " ") + (isOnPath(job) ? "date" : "command -p date");
  }

  String today(String format) {
    return opening + date + " +" + format + ")";
  }

  /**
   * The day of the month, some days on. Counted from noon, which no clock change moves off its day.
   */
  String dateAfter(int days) {
    String gnu = date + " -d '12:00 " + (days == 1 ? "tomorrow" : days + " days") + "' +%d";
    String bsd = date + " -v12H -v+" + days + "d +%d";
    String bySeconds =
        date + " -d @$(($(" + date + " -d 12:00 +%s) + " + days * SECONDS_PER_DAY + ")) +%d";
    String call =
        switch (flavour) {
          case GNU -> gnu;
          case BSD -> bsd;
          case BUSYBOX -> bySeconds;
          // POSIX has no date arithmetic. BSD goes first, because its -d means something else.
          case UNKNOWN -> bsd + " 2>/dev/null || " + bySeconds;
        };
    return opening + call + ")";
  }

  /** As a shell word; null for the machine's own zone. CRON_TZ does not set TZ for the job. */
  private static @Nullable String zoneFor(Job job, boolean hasOwnZone) {
    Assignment pin = job.variables().own("CRON_TZ");
    return switch (job.zone().basis()) {
      case FILE, REFUSED, HIDDEN ->
          pin != null && !pin.isUnknown() && pin.value().matches("[\\w/+:.,-]+")
              ? pin.value()
              : "\"$CRON_TZ\"";
      case MISTAKEN -> "UTC";
      case SETTING, DIRECTIVE ->
          hasOwnZone && ZoneId.getAvailableZoneIds().contains(job.zone().name())
              ? job.zone().name()
              : null;
      default -> null;
    };
  }

  private static boolean isOnPath(Job job) {
    Assignment path = job.variables().own("PATH");
    return path == null || Arrays.asList(path.value().split(":", -1)).contains("/bin");
  }
}
