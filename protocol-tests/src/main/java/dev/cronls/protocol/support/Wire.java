package dev.cronls.protocol.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;

/** A server's process and its framed messages. Anything else on its output fails the test. */
public class Wire implements AutoCloseable {
  private static final int PATIENCE_SECONDS = 60;
  private static final String LENGTH = "Content-Length: ";

  private final Process process;
  private final CompletableFuture<String> log;
  private final BlockingQueue<Object> incoming = new LinkedBlockingQueue<>();
  private final List<Json> unclaimed = new ArrayList<>();

  public Wire(ProcessBuilder server) {
    try {
      process = server.start();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
    log = Outcome.drain(process.getErrorStream());
    new Thread(this::readMessages).start();
  }

  public static String frame(Object body) {
    return LENGTH + body.toString().getBytes(UTF_8).length + "\r\n\r\n" + body;
  }

  public void write(String raw) {
    try {
      process.getOutputStream().write(raw.getBytes(UTF_8));
      process.getOutputStream().flush();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  /** Takes the first message that matches, waiting for it if need be. Others are kept. */
  public Json await(Predicate<Json> wanted) {
    for (int i = 0; ; i++) {
      if (i == unclaimed.size()) {
        unclaimed.add(nextMessage());
      }
      if (wanted.test(unclaimed.get(i))) {
        return unclaimed.remove(i);
      }
    }
  }

  /** Takes the messages that {@link #await} has passed over. */
  public List<Json> takeUnclaimed() {
    List<Json> taken = List.copyOf(unclaimed);
    unclaimed.clear();
    return taken;
  }

  public long pid() {
    return process.pid();
  }

  public void closeInput() {
    try {
      process.getOutputStream().close();
    } catch (IOException alreadyEnded) {
      // There is nothing left to tell.
    }
  }

  public int exitStatus() {
    return process.onExit().orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS).join().exitValue();
  }

  /** Ends the server, and returns all that it wrote to standard error. */
  public String log() {
    closeInput();
    exitStatus();
    return log.join();
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }

  private Json nextMessage() {
    try {
      Object next = incoming.poll(PATIENCE_SECONDS, TimeUnit.SECONDS);
      if (next instanceof Json message) {
        return message;
      }
      process.toHandle().destroyForcibly();
      throw new AssertionError(
          (next == null ? "Nothing came" : next) + ", after " + unclaimed + ". Log: " + log.join());
    } catch (InterruptedException interrupted) {
      throw new AssertionError(interrupted);
    }
  }

  private void readMessages() {
    InputStream in = process.getInputStream();
    try {
      StringBuilder header = new StringBuilder();
      for (int next = in.read(); next >= 0; next = in.read()) {
        header.append((char) next);
        if (header.indexOf("\r\n\r\n") >= 0) {
          int length = Integer.parseInt(header.substring(LENGTH.length()).strip());
          incoming.add(new Json(JsonParser.parseString(new String(in.readNBytes(length), UTF_8))));
          header.setLength(0);
        }
      }
      incoming.add("The output ended with \"" + header + "\"");
    } catch (IOException | RuntimeException notAMessage) {
      incoming.add("The output is not a message: " + notAMessage);
    }
  }
}
