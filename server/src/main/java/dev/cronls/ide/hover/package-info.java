/** What to show for the text under the pointer, as Markdown or plain text. */
@NullMarked
package dev.cronls.ide.hover;

import org.jspecify.annotations.NullMarked;
