/** Schedules, and the times, dates and amounts around them, in plain words. */
@NullMarked
package dev.cronls.describe;

import org.jspecify.annotations.NullMarked;
