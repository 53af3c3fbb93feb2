package dev.cronls.launch;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Makes the class archive: lists the classes that a rehearsal loads, then has the JVM dump them.
 */
public final class ArchiveBuilder {
  private ArchiveBuilder() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    ArchiveFile archive = new ArchiveFile(Path.of(arguments[0]));
    try (FileChannel lock = openLock(archive)) {
      if (lock.tryLock() != null && !archive.wasAttempted()) {
        dump(archive);
      }
    }
  }

  /** Waits for any other builder, and builds unless that one did. */
  static void build(ArchiveFile archive) throws IOException, InterruptedException {
    try (FileChannel lock = openLock(archive)) {
      long before = archive.path().toFile().lastModified();
      lock.lock();
      if (archive.path().toFile().lastModified() == before) {
        dump(archive);
      }
    }
  }

  private static FileChannel openLock(ArchiveFile archive) throws IOException {
    return FileChannel.open(archive.beside("lock"), CREATE, WRITE);
  }

  private static void dump(ArchiveFile archive) throws IOException, InterruptedException {
    Path classes = archive.beside("classes");
    Path unfinished = archive.beside("unfinished");
    try {
      ChildJvm.run("-XX:DumpLoadedClassList=" + classes, Rehearsal.class.getName());
      ChildJvm.run(
          "-Xshare:dump",
          // JDK 17 notices truncation only by the last region, which G1 alone writes. Any
          // collector can use the result.
          "-XX:+UseG1GC",
          "-XX:SharedClassListFile=" + classes,
          "-XX:SharedArchiveFile=" + unfinished);
      // The JVM writes it read-only, which on Windows would stop the next one replacing it.
      unfinished.toFile().setWritable(true);
      try (FileChannel written = FileChannel.open(unfinished, WRITE)) {
        written.force(true);
      }
      Files.move(unfinished, archive.path(), ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(classes);
      Files.deleteIfExists(unfinished);
      archive.recordAttempt();
    }
  }
}
