/** Reads as much of a job's shell command as the rules need. */
@NullMarked
package dev.cronls.lint.shell;

import org.jspecify.annotations.NullMarked;
