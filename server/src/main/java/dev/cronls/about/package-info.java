/** What cronls says about itself. */
@NullMarked
package dev.cronls.about;

import org.jspecify.annotations.NullMarked;
