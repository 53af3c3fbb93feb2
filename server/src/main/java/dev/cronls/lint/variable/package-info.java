/** Rules about a crontab's variables, and about time zones wherever they are named. */
@NullMarked
package dev.cronls.lint.variable;

import org.jspecify.annotations.NullMarked;
