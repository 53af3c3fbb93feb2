/** Shell tests of the date, for days that a crontab's fields cannot name. */
@NullMarked
package dev.cronls.lint.guard;

import org.jspecify.annotations.NullMarked;
