package dev.cronls.document;

import dev.cronls.syntax.Reading;
import dev.cronls.text.Span;

/**
 * A line with a schedule, before the rest of the file has said whether a user follows it.
 *
 * @param start where it starts: at the schedule, or at a {@code -} before it
 * @param rest all after the schedule, without the blanks round it
 * @param hint what the line suggests about the file's kind
 */
public record JobLine(
    String text, String masked, int start, Reading reading, Span rest, KindHint hint)
    implements Line {}
