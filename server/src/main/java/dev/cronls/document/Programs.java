package dev.cronls.document;

import dev.cronls.text.Ascii;
import dev.cronls.text.Blanks;
import java.util.Set;

/** The names of programs that crontabs often run. */
public final class Programs {
  private static final Set<String> BUILT_IN =
      Blanks.setOf(
          ". : [ [[ case cd command done echo esac eval exec exit export false fi for if kill printf"
              + " read set source test true ulimit umask unset until wait while");

  private static final Set<String> STANDARD =
      Blanks.setOf(
          "awk bash cat chgrp chmod chown cp curl cut date dd df du env find flock grep gzip head"
              + " hostname id ionice killall ln logger ls mail mkdir mv nice nohup perl pgrep pkill"
              + " ps rm rmdir rsync run-parts scp sed setsid sh sleep sort ssh stdbuf su sudo sync"
              + " systemctl tail tar tee time timeout touch tr truncate uniq wc xargs");

  private static final Set<String> OTHERS =
      Blanks.setOf(
          "ansible-playbook ansible-pull apt apt-get aws borg bundle caffeinate certbot chronic"
              + " chroot chrt composer conda cpulimit cronic cronitor cronlock dash dnf doas docker"
              + " docker-compose dotnet drush duplicity envdir expect fish git go gosu java"
              + " journalctl ksh kubectl lockf lockrun logrotate lua lynx make mono mysql mysqldump"
              + " nocache node npm npx open osascript pg_dump php ping pipenv podman poetry psql"
              + " pwsh python rails rake rclone reboot restic Rscript ruby run-one runitor runuser"
              + " screen service setlock shutdown su-exec systemd-cat systemd-run taskset tmux"
              + " chpst daemonize faketime firejail proxychains strace torify torsocks trickle unbuffer watch"
              + " tmpreaper tmpwatch uv wget wp xvfb-run yarn yum zip zsh");

  private Programs() {}

  /** A program's name without its folder. */
  public static String nameIn(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  /** Whether the shell itself provides it. */
  public static boolean isBuiltIn(String name) {
    return BUILT_IN.contains(name);
  }

  /** Whether it is in {@code /usr/bin} or {@code /bin} wherever it is installed. */
  public static boolean isStandard(String name) {
    return STANDARD.contains(name);
  }

  /** Whether it is a common program, perhaps with a version as in {@code php8.2}. */
  public static boolean isKnown(String name) {
    int end = name.length();
    while (end > 1 && (Ascii.isDigit(name.charAt(end - 1)) || name.charAt(end - 1) == '.')) {
      end--;
    }
    String stem = name.substring(0, end);
    boolean versioned = stem.equals("php") || stem.equals("python") || stem.equals("ruby");
    return versioned || isBuiltIn(name) || isStandard(name) || OTHERS.contains(name);
  }
}
