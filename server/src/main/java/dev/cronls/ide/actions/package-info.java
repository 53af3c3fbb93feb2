/** The code actions on a span of a document: fixes, directives and other spellings. */
@NullMarked
package dev.cronls.ide.actions;

import org.jspecify.annotations.NullMarked;
