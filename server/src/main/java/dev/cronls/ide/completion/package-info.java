/** What may be typed at the cursor, from the dialect's own tables. */
@NullMarked
package dev.cronls.ide.completion;

import org.jspecify.annotations.NullMarked;
