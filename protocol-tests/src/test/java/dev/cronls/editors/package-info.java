/** Drives real Neovim and Emacs through the files that the distribution ships for them. */
@NullMarked
package dev.cronls.editors;

import org.jspecify.annotations.NullMarked;
