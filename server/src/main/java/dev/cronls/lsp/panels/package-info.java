/** The requests behind an editor's builder, agenda and status bar. */
@NullMarked
package dev.cronls.lsp.panels;

import org.jspecify.annotations.NullMarked;
