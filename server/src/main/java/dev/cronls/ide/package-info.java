/** The editor features: a document and an offset in, records with spans out. */
@NullMarked
package dev.cronls.ide;

import org.jspecify.annotations.NullMarked;
