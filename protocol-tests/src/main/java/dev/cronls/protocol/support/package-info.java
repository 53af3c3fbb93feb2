/** A small client that drives a language server over stdio, for the tests and the benchmark. */
@NullMarked
package dev.cronls.protocol.support;

import org.jspecify.annotations.NullMarked;
