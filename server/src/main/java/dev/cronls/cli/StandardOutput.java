package dev.cronls.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Standard output that remembers why a write failed, which a {@code PrintWriter} hides. */
final class StandardOutput extends FileOutputStream {
  private @Nullable String failure;

  StandardOutput() {
    super(FileDescriptor.out);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) {
    try {
      super.write(bytes, offset, length);
    } catch (IOException unwritten) {
      failure = String.valueOf(unwritten.getMessage());
    }
  }

  /** Null if all was written, or if the reader left early by choice, as {@code head} does. */
  @Nullable String failure() {
    return failure == null || failure.contains("pipe") ? null : failure;
  }
}
