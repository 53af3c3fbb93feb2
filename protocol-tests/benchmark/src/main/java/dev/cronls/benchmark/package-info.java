/** Measures the shipped launcher beside its peers. Each section prints one table. */
@NullMarked
package dev.cronls.benchmark;

import org.jspecify.annotations.NullMarked;
