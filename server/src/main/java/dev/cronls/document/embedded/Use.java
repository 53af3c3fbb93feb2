package dev.cronls.document.embedded;

import dev.cronls.text.Span;
import java.util.List;

/**
 * Where a file hands a string to its scheduler.
 *
 * @param span the string with its quotes, or the constant or alias that stands for it
 * @param leads offsets at which the entry or call starts, so that a directive above them counts
 */
public record Use(Span span, List<Integer> leads) {}
