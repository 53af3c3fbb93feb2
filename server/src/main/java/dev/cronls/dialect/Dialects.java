package dev.cronls.dialect;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The registry. A dialect is built when first asked for, so the daemons come first. */
public final class Dialects {
  /** A crontab whose daemon is not known. */
  public static final Dialect CRONTAB = UnknownDaemon.DIALECT;

  private Dialects() {}

  private static @Nullable Dialect numbered(int number) {
    return switch (number) {
      case 0 -> CRONTAB;
      case 1 -> Debian.DIALECT;
      case 2 -> Cronie.DIALECT;
      case 3 -> BusyBox.DIALECT;
      case 4 -> MacOs.DIALECT;
      case 5 -> FreeBsd.DIALECT;
      case 6 -> Supercronic.DIALECT;
      case 7 -> Kubernetes.DIALECT;
      case 8 -> GitHubActions.DIALECT;
      case 9 -> GitLab.DIALECT;
      case 10 -> EventBridgeScheduler.DIALECT;
      case 11 -> EventBridgeRule.DIALECT;
      case 12 -> Cloudflare.DIALECT;
      case 13 -> Vercel.DIALECT;
      case 14 -> Quartz.DIALECT;
      case 15 -> Spring.DIALECT;
      case 16 -> NodeCron.DIALECT;
      case 17 -> Jenkins.DIALECT;
      case 18 -> Systemd.DIALECT;
      default -> null;
    };
  }

  public static List<Dialect> all() {
    List<Dialect> all = new ArrayList<>();
    for (Dialect next = CRONTAB; next != null; next = numbered(all.size())) {
      all.add(next);
    }
    return all;
  }

  /** The dialects of crontabs. No other is built, but for the first one after them. */
  public static List<Dialect> daemons() {
    List<Dialect> daemons = new ArrayList<>();
    Dialect next = CRONTAB;
    while (next != null && next.daemon() != null) {
      daemons.add(next);
      next = numbered(daemons.size());
    }
    return daemons;
  }

  public static @Nullable Dialect byId(String id) {
    int number = 0;
    Dialect dialect = CRONTAB;
    while (dialect != null && !dialect.id().equals(id)) {
      dialect = numbered(++number);
    }
    return dialect;
  }

  /** The dialect of an id that is known to exist. */
  public static Dialect get(String id) {
    return Objects.requireNonNull(byId(id), id);
  }

  /** A scheduler's daemon. One that has none takes that of {@link #CRONTAB}. */
  public static Daemon daemonOf(Dialect dialect) {
    return dialect.daemon() == null ? daemonOf(CRONTAB) : dialect.daemon();
  }

  static List<Dialect> byIds(List<String> ids) {
    List<Dialect> dialects = new ArrayList<>();
    for (String id : ids) {
      dialects.add(get(id));
    }
    return dialects;
  }
}
