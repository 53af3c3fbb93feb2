/** The command line. */
@NullMarked
package dev.cronls.cli;

import org.jspecify.annotations.NullMarked;
