/** Finds the schedules in a host file by matching each dialect's places against its strings. */
@NullMarked
package dev.cronls.document.embedded;

import org.jspecify.annotations.NullMarked;
