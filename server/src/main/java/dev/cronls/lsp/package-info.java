/** The language server: its lifecycle, its open documents and its table of methods. */
@NullMarked
package dev.cronls.lsp;

import org.jspecify.annotations.NullMarked;
