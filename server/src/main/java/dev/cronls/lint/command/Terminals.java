package dev.cronls.lint.command;

import dev.cronls.lint.Report;
import dev.cronls.lint.shell.Command;
import dev.cronls.text.Edit;
import dev.cronls.text.Fix;
import dev.cronls.text.Span;

/** Finds a Docker command that asks for a terminal, which no job has. */
final class Terminals {
  /** The options that take no value, apart from those of one letter. */
  private static final String LONG_FLAGS =
      " --rm --init --privileged --read-only --interactive --tty --detach --no-deps --quiet"
          + " --publish-all --no-healthcheck --service-ports ";

  private static final String FLAGS = "itdPqT";

  /** They only mention the command, or give it a terminal. */
  private static final String SUPPLY_ONE = " echo logger screen script ssh tmux unbuffer ";

  private Terminals() {}

  static void check(Command command, Report report) {
    for (int i = 0; i + 2 < command.words().size(); i++) {
      if (command.names(i, "docker") && !SUPPLY_ONE.contains(" " + command.program() + " ")) {
        int verb =
            command.word(i + 1).equals("container") || command.word(i + 1).equals("compose")
                ? i + 2
                : i + 1;
        if (command.word(verb).equals("exec") || command.word(verb).equals("run")) {
          checkOptions(command, verb + 1, report);
          return;
        }
      }
    }
  }

  private static void checkOptions(Command command, int first, Report report) {
    StringBuilder flags = new StringBuilder();
    int terminal = -1;
    for (int i = first; command.word(i).startsWith("-"); i++) {
      String option = command.word(i);
      String letters = lettersOf(option);
      flags.append(letters);
      terminal = letters.contains("t") ? i : terminal;
      boolean takesValue =
          option.startsWith("--")
              ? !option.contains("=") && !LONG_FLAGS.contains(" " + option + " ")
              : option.length() == letters.length() + 2;
      i += takesValue ? 1 : 0;
    }
    if (terminal < 0 || flags.indexOf("i") < 0 || flags.indexOf("d") >= 0) {
      return;
    }
    Span span = command.words().get(terminal);
    String option = command.word(terminal);
    int letter = span.start() + option.indexOf('t');
    Span unwanted =
        option.equals("-t") || option.equals("--tty")
            ? new Span(command.words().get(terminal - 1).end(), span.end())
            : new Span(letter, letter + 1);
    report
        .add(
            span,
            "A cron job has no terminal, so with both `-i` and `-t` Docker stops at \"the input device is not a TTY\". Leave out `-t`.")
        .fix(Fix.offer("Run it without a terminal", Edit.delete(unwanted)));
  }

  /** The one-letter flags that an option sets. */
  private static String lettersOf(String option) {
    int end = 1;
    while (end < option.length() && FLAGS.indexOf(option.charAt(end)) >= 0) {
      end++;
    }
    return switch (option) {
      case "--interactive" -> "i";
      case "--tty" -> "t";
      case "--detach" -> "d";
      default -> option.substring(1, end);
    };
  }
}
