package dev.cronls.lsp.rpc;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.net.ProtocolException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Cuts a stream into message bodies, reading exactly as many bytes as each header announces. */
final class FrameReader {
  static final int MAX_BODY_BYTES = 64 << 20;
  private static final int MAX_HEADER_BYTES = 1 << 20;
  private static final int PREVIEW_BYTES = 1024;
  private static final String LENGTH_HEADER = "content-length:";

  /** A body, or only the beginning of one whose {@code length} is too large to hold. */
  static final class Frame {
    final byte[] bytes;
    final int length;

    Frame(byte[] bytes, int length) {
      this.bytes = bytes;
      this.length = length;
    }

    boolean isWhole() {
      return bytes.length == length;
    }

    /** Whether a header announced too many bytes, so that the next message began in this body. */
    boolean swallowedAHeader() {
      String text = new String(bytes, ISO_8859_1);
      return text.contains("\r\n\r\n") && text.toLowerCase(Locale.ROOT).contains(LENGTH_HEADER);
    }
  }

  private final InputStream in;
  private final int maxBodyBytes;
  private int unreadBytes;

  FrameReader(InputStream in) {
    this.in = new BufferedInputStream(in);
    // A body is held as bytes, as text, as a growing buffer and as a string, which a small heap
    // must fit.
    this.maxBodyBytes = (int) Math.min(MAX_BODY_BYTES, Runtime.getRuntime().maxMemory() / 8);
  }

  int maxBodyBytes() {
    return maxBodyBytes;
  }

  /**
   * The next frame, or null at the end of the stream.
   *
   * @throws ProtocolException if there is no telling where the next message begins
   */
  @Nullable Frame next() throws IOException {
    discardUnread();
    String headers = readHeaders();
    if (headers == null) {
      return null;
    }
    int length = announcedLength(headers);
    int wanted = length <= maxBodyBytes ? length : PREVIEW_BYTES;
    byte[] bytes = new byte[wanted];
    if (in.readNBytes(bytes, 0, wanted) < wanted) {
      throw new EOFException("The input ended before the " + length + " bytes of Content-Length.");
    }
    unreadBytes = length - wanted;
    return new Frame(bytes, length);
  }

  // Reads rather than skips, because a pipe cannot seek.
  private void discardUnread() throws IOException {
    while (unreadBytes > 0) {
      int count = in.readNBytes(Math.min(unreadBytes, 1 << 16)).length;
      unreadBytes = count == 0 ? 0 : unreadBytes - count;
    }
  }

  private @Nullable String readHeaders() throws IOException {
    StringBuilder headers = new StringBuilder();
    for (int next = in.read(); next >= 0; next = in.read()) {
      if (next == '\r' || (next == '\n' && headers.isEmpty())) {
        continue;
      }
      if (next == '\n' && headers.charAt(headers.length() - 1) == '\n') {
        return headers.toString();
      }
      if (headers.length() == MAX_HEADER_BYTES) {
        throw new ProtocolException("No Content-Length header came in 1 MB of input.");
      }
      headers.append((char) next);
    }
    return null;
  }

  /** Sought anywhere, so that the rest of a body whose length was too short is passed over. */
  private static int announcedLength(String headers) throws ProtocolException {
    int name = headers.toLowerCase(Locale.ROOT).lastIndexOf(LENGTH_HEADER);
    if (name < 0) {
      throw new ProtocolException(
          "A message has no Content-Length header, or the one before it had a wrong one.");
    }
    String value = headers.substring(name + LENGTH_HEADER.length(), headers.indexOf('\n', name));
    try {
      int length = Integer.parseInt(value.strip());
      if (length >= 0) {
        return length;
      }
    } catch (NumberFormatException notANumber) {
      // Refused below, like a negative length.
    }
    throw new ProtocolException("Content-Length must be a number of bytes, below 2 GB.");
  }
}
