/** Reads a schedule as one dialect does: what it means, and what is wrong with it. */
@NullMarked
package dev.cronls.syntax;

import org.jspecify.annotations.NullMarked;
