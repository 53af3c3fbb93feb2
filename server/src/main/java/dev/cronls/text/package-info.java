/** Spans, edits and positions in text. Knows nothing of cron. */
@NullMarked
package dev.cronls.text;

import org.jspecify.annotations.NullMarked;
