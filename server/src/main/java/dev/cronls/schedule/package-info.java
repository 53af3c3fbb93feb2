/** What a schedule means and when it runs. Knows nothing of syntax or of any one scheduler. */
@NullMarked
package dev.cronls.schedule;

import org.jspecify.annotations.NullMarked;
