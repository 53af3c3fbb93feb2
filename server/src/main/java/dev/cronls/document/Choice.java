package dev.cronls.document;

/**
 * Something that cronls decided.
 *
 * @param reason a phrase for the user, such as "set by a directive"
 */
public record Choice<T>(T value, String reason) {}
