package dev.cronls.lint.command;

import dev.cronls.text.Edit;
import dev.cronls.text.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One use of something that dash lacks.
 *
 * @param inDash what happens there, as a clause
 * @param posix what to write instead, if anything short will do
 * @param edits empty where the change takes judgement
 */
record BashFeature(Span span, String inDash, @Nullable String posix, List<Edit> edits) {}
