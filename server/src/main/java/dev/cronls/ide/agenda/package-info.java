/** Many jobs on one timeline. */
@NullMarked
package dev.cronls.ide.agenda;

import org.jspecify.annotations.NullMarked;
