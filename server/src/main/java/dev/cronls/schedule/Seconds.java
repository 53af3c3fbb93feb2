package dev.cronls.schedule;

/** Lengths of time, in seconds. */
public final class Seconds {
  public static final int MINUTE = 60;
  public static final int HOUR = 60 * MINUTE;
  public static final int DAY = 24 * HOUR;

  private Seconds() {}
}
