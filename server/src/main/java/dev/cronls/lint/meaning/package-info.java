/** Rules about valid schedules that do not do what was meant. */
@NullMarked
package dev.cronls.lint.meaning;

import org.jspecify.annotations.NullMarked;
