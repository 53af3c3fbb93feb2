/** The formats in which check prints its findings. */
@NullMarked
package dev.cronls.cli.report;

import org.jspecify.annotations.NullMarked;
