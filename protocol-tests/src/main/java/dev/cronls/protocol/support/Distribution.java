package dev.cronls.protocol.support;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The built distribution, brought up to date at first use, with a class archive of its own. */
public final class Distribution {
  public static final Path PROJECT = findProject();
  public static final Path HOME = PROJECT.resolve("server/target/cronls");
  public static final Path LAUNCHER = HOME.resolve("bin/cronls");
  public static final Path CACHE = PROJECT.resolve("protocol-tests/target/cache");

  static {
    Outcome.of(new ProcessBuilder(PROJECT.resolve("scripts/build").toString())).orFail();
    Outcome.of(cronls("--prepare")).orFail();
  }

  private Distribution() {}

  /** The launcher with these arguments, on a machine whose zone is UTC. */
  public static ProcessBuilder cronls(String... arguments) {
    List<String> command = new ArrayList<>(List.of(LAUNCHER.toString()));
    command.addAll(List.of(arguments));
    ProcessBuilder builder = new ProcessBuilder(command);
    builder.environment().put("XDG_CACHE_HOME", CACHE.toString());
    builder.environment().put("TZ", "UTC");
    return builder;
  }

  private static Path findProject() {
    for (Path folder = Path.of("").toAbsolutePath(); folder != null; folder = folder.getParent()) {
      if (Files.exists(folder.resolve("scripts/build"))) {
        return folder;
      }
    }
    throw new IllegalStateException("Run this from inside the project.");
  }
}
