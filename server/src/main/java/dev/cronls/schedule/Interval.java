package dev.cronls.schedule;

import java.time.Duration;

/** A run after each period of elapsed time, counted from when the job was set up. */
public record Interval(Duration period) implements Schedule {}
