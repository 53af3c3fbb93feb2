/** Edits that give a schedule other times, each checked by reading the result. */
@NullMarked
package dev.cronls.lint.rewrite;

import org.jspecify.annotations.NullMarked;
