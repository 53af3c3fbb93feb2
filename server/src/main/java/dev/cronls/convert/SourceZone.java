package dev.cronls.convert;

import java.time.ZoneId;

/** The zone of a schedule that is to be converted, and how sure that is. */
public record SourceZone(ZoneId id, Basis basis) {
  /** Where the zone comes from. */
  public enum Basis {
    /** The schedule's own file pins it, in a way that its scheduler honours. */
    PINNED,
    /** The platform, a directive or a setting gives it. */
    KNOWN,
    /** Nothing does, so it is this machine's, or the usual one. */
    ASSUMED
  }
}
