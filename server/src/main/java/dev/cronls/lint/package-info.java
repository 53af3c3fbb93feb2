/**
 * Finds faults in a document. Each rule is one file in a subpackage: its page, its check and its
 * fixes.
 */
@NullMarked
package dev.cronls.lint;

import org.jspecify.annotations.NullMarked;
