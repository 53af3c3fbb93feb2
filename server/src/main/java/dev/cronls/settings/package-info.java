/** What the user and the machine tell cronls, apart from a file's text. */
@NullMarked
package dev.cronls.settings;

import org.jspecify.annotations.NullMarked;
