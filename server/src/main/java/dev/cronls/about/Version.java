package dev.cronls.about;

import java.util.Objects;

/** The version of this build. */
public final class Version {
  private Version() {}

  /** The version in the jar's manifest, or "dev" outside the jar. */
  public static String current() {
    return Objects.requireNonNullElse(Version.class.getPackage().getImplementationVersion(), "dev");
  }
}
