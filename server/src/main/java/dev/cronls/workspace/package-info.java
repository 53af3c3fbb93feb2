/** What the two edges read from disk: project settings, and facts about this machine. */
@NullMarked
package dev.cronls.workspace;

import org.jspecify.annotations.NullMarked;
