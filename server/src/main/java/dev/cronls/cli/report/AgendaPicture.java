package dev.cronls.cli.report;

import static dev.cronls.cli.Terminal.visible;

import dev.cronls.cli.Terminal;
import dev.cronls.describe.ClockStyle;
import dev.cronls.describe.Words;
import dev.cronls.document.ZoneChoice;
import dev.cronls.ide.agenda.Agenda;
import dev.cronls.ide.agenda.Agenda.Entry;
import dev.cronls.ide.agenda.PileUp;
import dev.cronls.text.Severity;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.List;

/** An agenda for a terminal: a row of cells for each job, then the pile-ups. */
public final class AgendaPicture {
  private static final int MINUTES_PER_DAY = 24 * 60;
  private static final int LONGEST_LABEL = 48;
  private static final int MOST_PILE_UPS = 3;
  private static final int MOST_NAMED = 6;

  private final Agenda agenda;
  private final ZoneId zone;
  private final ClockStyle clock;
  private final Terminal terminal;
  private final boolean isDay;
  private final int cellMinutes;

  /** The minutes of the first cell that have passed: cells begin at round times. */
  private final int lead;

  private final int cells;
  private final int timeWidth;

  public AgendaPicture(Agenda agenda, ZoneId zone, ClockStyle clock, Terminal terminal) {
    this.agenda = agenda;
    this.zone = zone;
    this.clock = clock;
    this.terminal = terminal;
    isDay = agenda.minutes() <= MINUTES_PER_DAY;
    cellMinutes = isDay ? 30 : 180;
    lead = local(agenda.start()).toLocalTime().toSecondOfDay() / 60 % cellMinutes;
    cells = (lead + agenda.minutes() + cellMinutes - 1) / cellMinutes;
    timeWidth =
        agenda.entries().stream().mapToInt(e -> nextOf(e).length()).reduce(8, Math::max) + 2;
  }

  public void print() {
    List<Entry> entries = agenda.entries();
    if (entries.isEmpty()) {
      terminal.out().println("No schedules found.");
      return;
    }
    String from =
        Words.dateTime(local(agenda.start()), clock) + " (" + ZoneChoice.nameOf(zone) + ")";
    terminal.out().println(terminal.bold("The " + (isDay ? "day" : "week") + " from " + from));
    terminal
        .out()
        .println(
            terminal.dim(
                "A cell is "
                    + Words.duration(Duration.ofMinutes(cellMinutes))
                    + ": ▌ one start, █ several."));
    terminal.out().println();
    terminal.out().println(terminal.dim(padded("Next run") + axis()));
    for (Entry entry : entries) {
      terminal.out().println(padded(nextOf(entry)) + row(entry) + "  " + nameOf(entry));
    }
    List<PileUp> pileUps = PileUp.largest(agenda, MOST_PILE_UPS);
    if (!pileUps.isEmpty()) {
      terminal.out().println(terminal.dim(padded("At once")) + loadRow());
    }
    pileUps.forEach(pileUp -> print(pileUp, entries));
  }

  private void print(PileUp pileUp, List<Entry> entries) {
    int more = pileUp.minutes().size() - 1;
    terminal.out().println();
    terminal
        .out()
        .print(terminal.inColourOf(Severity.WARNING, Words.count(pileUp.jobs().size(), "job")));
    terminal.out().print(" start together on " + when(agenda.timeOf(pileUp.minutes().get(0))));
    terminal.out().println(more == 0 ? ":" : ", and " + Words.count(more, "more time") + ":");
    pileUp.jobs().stream()
        .limit(MOST_NAMED)
        .forEach(job -> terminal.out().println("  " + nameOf(entries.get(job))));
    if (pileUp.jobs().size() > MOST_NAMED) {
      terminal.out().println("  and " + Words.number(pileUp.jobs().size() - MOST_NAMED) + " more");
    }
  }

  private String axis() {
    StringBuilder axis = new StringBuilder();
    int every = isDay ? 12 * cellMinutes : MINUTES_PER_DAY;
    for (int cell = 0; cell < cells; cell++) {
      LocalDateTime time = local(agenda.timeOf(cell * cellMinutes - lead));
      if (time.toLocalTime().toSecondOfDay() / 60 % every < cellMinutes && axis.length() <= cell) {
        String weekday = Words.weekday(time.getDayOfWeek().getValue()).substring(0, 3);
        axis.append(" ".repeat(cell - axis.length()));
        axis.append(isDay ? Words.time(time.toLocalTime(), clock) : weekday);
      }
    }
    return axis.toString();
  }

  private String row(Entry entry) {
    if (entry.next() == null) {
      return terminal.dim(fitted(visible(entry.description()), cells));
    }
    char[] row = new char[cells];
    Arrays.fill(row, '·');
    int minute = entry.minutes().nextSetBit(0);
    while (minute >= 0) {
      int cell = (minute + lead) / cellMinutes;
      int end = (cell + 1) * cellMinutes - lead;
      int second = entry.minutes().nextSetBit(minute + 1);
      row[cell] = second >= 0 && second < end ? '█' : '▌';
      minute = entry.minutes().nextSetBit(end);
    }
    return new String(row);
  }

  /** In each cell, the most jobs that start in one minute. */
  private String loadRow() {
    int[] load = agenda.load();
    int[] peaks = new int[cells];
    for (int minute = 0; minute < load.length; minute++) {
      int cell = (minute + lead) / cellMinutes;
      peaks[cell] = Math.max(peaks[cell], load[minute]);
    }
    int highest = Arrays.stream(peaks).max().orElse(0);
    StringBuilder row = new StringBuilder();
    for (int peak : peaks) {
      String mark = peak < 2 ? " " : peak > 9 ? "+" : String.valueOf(peak);
      row.append(peak == highest ? terminal.inColourOf(Severity.WARNING, mark) : mark);
    }
    return row.toString().stripTrailing();
  }

  private String nextOf(Entry entry) {
    Instant next = entry.next();
    if (next != null) {
      return when(next);
    }
    return switch (entry.status()) {
      case NEVER -> "never";
      case AT_STARTUP -> "at start-up";
      case INVALID -> "invalid";
      case SCHEDULED, UNDETERMINED -> "not known";
    };
  }

  private String when(Instant instant) {
    LocalDateTime time = local(instant);
    boolean isThisYear = time.getYear() == local(agenda.start()).getYear();
    return (isThisYear ? Words.dayAndMonth(time.toLocalDate()) : Words.date(time.toLocalDate()))
        + " "
        + Words.time(time.toLocalTime(), clock);
  }

  private String nameOf(Entry entry) {
    String place = visible(entry.file()) + ":" + (entry.line() + 1);
    return fitted(visible(entry.label()), LONGEST_LABEL).stripTrailing()
        + "  "
        + terminal.dim(place);
  }

  private String padded(String time) {
    return fitted(time, timeWidth);
  }

  private static String fitted(String text, int width) {
    return text.length() <= width
        ? text + " ".repeat(width - text.length())
        : text.substring(0, width - 1) + "…";
  }

  private LocalDateTime local(Instant instant) {
    return LocalDateTime.ofInstant(instant, zone);
  }
}
