/** The facts about one schedule, in words, apart from any layout. */
@NullMarked
package dev.cronls.ide.explain;

import org.jspecify.annotations.NullMarked;
