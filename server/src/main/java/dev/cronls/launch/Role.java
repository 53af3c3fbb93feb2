package dev.cronls.launch;

/**
 * What a JVM is started for. Each has an archive of its own, because all of a mapped archive counts
 * towards resident memory, and a server has no use for the command line's classes.
 */
public enum Role {
  SERVER(".jsa"),
  COMMANDS("-commands.jsa");

  private final String ending;

  Role(String ending) {
    this.ending = ending;
  }

  /** The name of this role's archive, given the server's. The launchers name it the same way. */
  String archiveBeside(String serverArchive) {
    boolean hasEnding = serverArchive.endsWith(SERVER.ending);
    int stem = serverArchive.length() - (hasEnding ? SERVER.ending.length() : 0);
    return serverArchive.substring(0, stem) + ending;
  }
}
