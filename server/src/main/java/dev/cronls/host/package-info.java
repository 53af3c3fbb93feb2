/** Strings, their key paths and comments out of configuration and code. Knows nothing of cron. */
@NullMarked
package dev.cronls.host;

import org.jspecify.annotations.NullMarked;
