package dev.cronls.schedule;

/** One run when the scheduler starts. */
public enum AtStartup implements Schedule {
  INSTANCE
}
