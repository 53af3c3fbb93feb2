/** Rules about a file as a whole, and about cronls's own directives and limits. */
@NullMarked
package dev.cronls.lint.file;

import org.jspecify.annotations.NullMarked;
