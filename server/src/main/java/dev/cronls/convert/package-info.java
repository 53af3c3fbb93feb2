/** A schedule written out for any scheduler, with each result checked by reading it back. */
@NullMarked
package dev.cronls.convert;

import org.jspecify.annotations.NullMarked;
