/** The JSON shapes that the protocol and the command line share. */
@NullMarked
package dev.cronls.json;

import org.jspecify.annotations.NullMarked;
