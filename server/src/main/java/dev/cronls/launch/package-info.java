/** The class archive that makes every start but the first a fast one. */
@NullMarked
package dev.cronls.launch;

import org.jspecify.annotations.NullMarked;
