package dev.cronls.ide.hover;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cronls.dialect.Daemon.Trait;
import dev.cronls.document.Job;
import dev.cronls.document.JobLine;
import dev.cronls.document.ShellCommand;
import dev.cronls.text.Span;
import dev.cronls.text.Templates;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;

/**
 * What reaches the shell, once the line's end and the daemon's limit are also taken into account.
 *
 * @param overlong whether the command is longer than the daemon takes
 */
record Delivery(ShellCommand command, boolean overlong) {
  /** {@code lineEnd} is the carriage returns between the job's text and its line feed. */
  static Delivery of(Job job, String lineEnd) {
    String kept = job.daemon().has(Trait.STRIPS_CARRIAGE_RETURN) ? "" : lineEnd;
    JobLine line = job.line();
    String text = line.text() + kept;
    int start = job.command().start();
    int end = kept.isEmpty() ? job.command().end() : text.length();
    int limit = job.daemon().longestCommand();
    boolean overlong =
        !Templates.isUnknown(job.masked(), job.command())
            && text.substring(start, end).getBytes(UTF_8).length > limit;
    if (overlong && job.daemon().has(Trait.CUTS_LONG_COMMAND)) {
      CharBuffer fitting = CharBuffer.wrap(text, start, end);
      UTF_8.newEncoder().encode(fitting, ByteBuffer.allocate(limit), true);
      end = fitting.position();
    }
    Job asRead =
        new Job(
            new JobLine(
                text, line.masked() + kept, line.start(), line.reading(), line.rest(), line.hint()),
            job.setup(),
            job.variables(),
            job.commentAbove(),
            job.user(),
            job.options(),
            new Span(start, end));
    return new Delivery(asRead.shellCommand(), overlong);
  }
}
