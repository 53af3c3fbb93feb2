/** Tests of the built distribution, from outside. */
@NullMarked
package dev.cronls.protocol;

import org.jspecify.annotations.NullMarked;
