package dev.cronls.benchmark;

import dev.cronls.protocol.support.Client;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjIntConsumer;

/** Resident memory after each fifth of a long session, which should level off. */
final class Memory {
  private Memory() {}

  static Table measure(Effort effort) {
    Table table = new Table(List.of("Resident MB after", "0", "1/5", "2/5", "3/5", "4/5", "all"));
    Input input = Input.crontab(200);
    // Every edit makes a line never seen before, so that a cache without a bound would show.
    table.add(
        row(
            input,
            effort.repeats(100_000),
            "edits",
            (server, i) ->
                server.edit(
                    input.uri(),
                    Client.range(i % 200, 0, i % 200 + 1, 0),
                    i % 70 + " " + i / 70 % 24 + " * * * /usr/bin/job " + i + "\n")));
    table.add(
        row(
            input,
            effort.repeats(1_000),
            "open-and-close cycles",
            (server, i) -> {
              String uri = "file:///project/" + i + "/crontab";
              server.openCrontab(uri, input.text());
              server.closeDocument(uri);
            }));
    return table;
  }

  private static List<Object> row(
      Input input, int steps, String name, ObjIntConsumer<Client> step) {
    List<Object> cells = new ArrayList<>(List.of(steps + " " + name));
    try (Client server = Contender.CRONLS.start()) {
      input.openIn(server);
      for (int i = 0; i <= steps; i++) {
        if (i % (steps / 5) == 0) {
          cells.add(Contender.residentMegabytes(server));
        }
        step.accept(server, i);
      }
    }
    return cells;
  }
}
