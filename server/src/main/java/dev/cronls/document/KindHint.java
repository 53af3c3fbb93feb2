package dev.cronls.document;

import dev.cronls.text.Span;
import dev.cronls.text.Templates;
import java.util.Set;

/** What the first word after a schedule looks like. */
public enum KindHint {
  /** An account that most systems have, or a name before a well-known program. */
  USER,
  /** An unknown name before a path: a user and a program, or a program and its argument. */
  PERHAPS_USER,
  /** A bare word that is a well-known program. */
  KNOWN_PROGRAM,
  /** Something that no user is called. */
  COMMAND,
  UNCLEAR;

  private static final Set<String> ACCOUNTS =
      wordsOf(
          "root www-data nobody daemon apache nginx www postgres ubuntu ec2-user pi admin"
              + " deploy app debian centos vagrant operator jenkins tomcat munin nagios zabbix");

  private static final Set<String> PROGRAMS =
      wordsOf(
          "apt apt-get aws awk bash bundle cat cd certbot chmod chown chronic command composer cp"
              + " curl date df dnf docker docker-compose du echo env eval exec export false find"
              + " flock for git go grep gzip if ionice java journalctl kill killall kubectl ln"
              + " logger logrotate ls mail make mkdir mv mysql mysqldump nice node nohup npm npx"
              + " perl pg_dump php ping pkill printf psql python python2 python3 rake rclone"
              + " reboot restic rm rsync ruby run-one run-parts runuser scp sed service set setsid"
              + " sh shutdown sleep source ssh su sudo sync systemctl tar test time timeout touch"
              + " true umask wget while wp yarn yum zsh");

  static KindHint of(String masked, Span rest) {
    Span firstSpan = Blanks.word(masked, rest.start());
    String first = firstSpan.in(masked);
    String second = Blanks.word(masked, firstSpan.end()).in(masked);
    if (first.isEmpty()) {
      return UNCLEAR;
    }
    if (ACCOUNTS.contains(first)) {
      return USER;
    }
    if (PROGRAMS.contains(first)) {
      return KNOWN_PROGRAM;
    }
    if (!canBeUser(first)) {
      return COMMAND;
    }
    if (second.isEmpty() || "-<>|&;\"'#".indexOf(second.charAt(0)) >= 0) {
      return Templates.isUnknown(first) ? UNCLEAR : COMMAND;
    }
    if (isProgramPath(second) || second.equals("cd") || second.equals("test")) {
      return USER;
    }
    return second.indexOf('/') >= 0 || PROGRAMS.contains(second) ? PERHAPS_USER : UNCLEAR;
  }

  /** Whether the word has the shape of an account name, perhaps with a group after it. */
  public static boolean canBeUser(String word) {
    for (int i = 0; i < word.length(); i++) {
      char c = word.charAt(i);
      boolean inner = i > 0 && (c == '-' || c == '.' || c == ':' || c == '@');
      if (!inner && !Character.isLetterOrDigit(c) && c != '_' && c != Templates.UNKNOWN) {
        return false;
      }
    }
    return !word.endsWith(".sh") && !word.endsWith(".py") && !word.endsWith(".pl");
  }

  private static boolean isProgramPath(String word) {
    return word.startsWith("/") && PROGRAMS.contains(word.substring(word.lastIndexOf('/') + 1));
  }

  private static Set<String> wordsOf(String words) {
    return Set.of(words.split(" ", -1));
  }
}
