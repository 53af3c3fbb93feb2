/** The schedule builder: a draft, all there is to show of it, and its way back into a file. */
@NullMarked
package dev.cronls.ide.builder;

import org.jspecify.annotations.NullMarked;
