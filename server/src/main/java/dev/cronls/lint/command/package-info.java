/** Rules about a crontab's commands and variables. */
@NullMarked
package dev.cronls.lint.command;

import org.jspecify.annotations.NullMarked;
