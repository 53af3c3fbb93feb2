package dev.cronls.ide;

import dev.cronls.Sample;
import dev.cronls.dialect.Dialect;
import dev.cronls.dialect.Dialects;
import java.util.List;
import java.util.Random;

/** Files that are put together at random and then damaged a little. */
final class Mutations {
  private static final List<String> LINES =
      List.of(
          "*/5 * * * * root poll  --all",
          "  0\t9-17  1,15 JAN MON-FRI\twww-data   echo 'a  b' # c",
          "-30 2 * * 7 root -n date +%F%in",
          "0  0 9 L * ?  2030   root job",
          "@reboot   root\tjob",
          "{{ m }}  1 * * * {{ user }}  job",
          "0   1 * * *  root one \\\n   two",
          "0~30  9:00 * * 1#2  \"my  job\"",
          "CRON_TZ = 'Europe/Berlin'",
          "MAILTO=",
          "# cronls: disable=field-count, clock=12h",
          "# note",
          "every 5",
          "");

  private static final List<String> NOISE =
      List.of(
          " ", "  ", "\t", "\n", "\r", "\r\n", "\\", "\\\n", ",", "-", "/", "*", "#", "%", "@", "=",
          "?", "~", ":", "..", "(", ")", "\"", "'", "`", "0", "7", "L", "H", "x", "{{", "}}", "$A",
          "\u00a0", "\ufeff", "😀");

  private static final List<Sample> HOSTS =
      List.of(
          Sample.of("kind: CronJob\nspec:\n  schedule: 0 9 * * 1-5\n  timeZone: \"UTC\"\n")
              .at("job.yaml"),
          Sample.of("# cronls: dialect=eventbridge\na: \"cron(0\\t9 L * ? *)\"\n")
              .at("values.yaml"),
          Sample.of("# cronls: dialect=quartz\na: >-\n  0 0 9\n  ? * 6#3\n").at("values.yaml"),
          Sample.of("[Timer]\nOnCalendar=Mon..Fri *-*-01 9:00 UTC\nOnCalendar=\n").at("a.timer"),
          Sample.of("triggers { cron('''TZ=UTC\nH/5 * * * *\n# c\n@daily''') }").at("Jenkinsfile"));

  private Mutations() {}

  static Sample crontab(Random random) {
    StringBuilder text = new StringBuilder();
    for (int left = 1 + random.nextInt(5); left > 0; left--) {
      text.append(pick(LINES, random)).append(random.nextInt(8) == 0 ? "\r\n" : "\n");
    }
    List<Dialect> daemons =
        Dialects.all().stream().filter(dialect -> dialect.daemon() != null).toList();
    return Sample.of(damaged(text, random))
        .on(pick(daemons, random).id())
        .with("kind", pick(List.of("auto", "user", "system"), random))
        .onMachine(pick(List.of("UTC", "America/Santiago", "Australia/Lord_Howe"), random), null);
  }

  static Sample hostFile(Random random) {
    Sample host = pick(HOSTS, random);
    return new Sample(damaged(new StringBuilder(host.text()), random), host.context());
  }

  private static String damaged(StringBuilder text, Random random) {
    for (int left = random.nextInt(4); left > 0; left--) {
      int at = random.nextInt(text.length() + 1);
      text.replace(at, at + random.nextInt(3), random.nextInt(4) == 0 ? "" : pick(NOISE, random));
    }
    return text.toString();
  }

  private static <T> T pick(List<T> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }
}
