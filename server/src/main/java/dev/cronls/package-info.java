/** The entry point, which chooses between the language server and the command line. */
@NullMarked
package dev.cronls;

import org.jspecify.annotations.NullMarked;
