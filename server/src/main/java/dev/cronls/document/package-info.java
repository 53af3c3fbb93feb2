/** A file read as cron reads it: an immutable function of its path, text and settings. */
@NullMarked
package dev.cronls.document;

import org.jspecify.annotations.NullMarked;
