/** A class for each kind of request, which turns what {@code ide} works out into wire types. */
@NullMarked
package dev.cronls.lsp.features;

import org.jspecify.annotations.NullMarked;
