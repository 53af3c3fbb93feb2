/** Rules about schedules in other languages' files. */
@NullMarked
package dev.cronls.lint.embedded;

import org.jspecify.annotations.NullMarked;
