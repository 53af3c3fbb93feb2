/** The pages of the problems that the parser finds, and the fixes that need more than it knows. */
@NullMarked
package dev.cronls.lint.syntax;

import org.jspecify.annotations.NullMarked;
