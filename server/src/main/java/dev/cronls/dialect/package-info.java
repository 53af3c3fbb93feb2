/** What each scheduler does, as data: one file of traits per scheduler. */
@NullMarked
package dev.cronls.dialect;

import org.jspecify.annotations.NullMarked;
