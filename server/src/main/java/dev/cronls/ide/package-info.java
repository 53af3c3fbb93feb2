/** A class per editor feature: plain Java in and out, with offsets rather than positions. */
@NullMarked
package dev.cronls.ide;

import org.jspecify.annotations.NullMarked;
