package dev.cronls.ide.agenda;

import dev.cronls.ide.agenda.Agenda.Entry;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Jobs that start in the same minute.
 *
 * @param jobs indexes into the agenda's entries
 * @param minutes each minute in which exactly these jobs start, ascending
 */
public record PileUp(List<Integer> jobs, List<Integer> minutes) {

  /** The largest, the earliest first among equals. */
  public static List<PileUp> largest(Agenda agenda, int most) {
    int[] load = agenda.load();
    List<Entry> entries = agenda.entries();
    List<Integer> crowded =
        IntStream.range(0, load.length)
            .filter(minute -> load[minute] > 1)
            .boxed()
            .sorted(Comparator.comparingInt(minute -> -load[minute]))
            .toList();
    Map<List<Integer>, List<Integer>> minutesByJobs = new LinkedHashMap<>();
    int smallest = 0;
    for (int minute : crowded) {
      if (minutesByJobs.size() == most && load[minute] < smallest) {
        break;
      }
      List<Integer> jobs = jobsAt(minute, entries);
      if (minutesByJobs.size() < most || minutesByJobs.containsKey(jobs)) {
        minutesByJobs.computeIfAbsent(jobs, unused -> new ArrayList<>()).add(minute);
        smallest = load[minute];
      }
    }
    List<PileUp> pileUps = new ArrayList<>();
    minutesByJobs.forEach((jobs, minutes) -> pileUps.add(new PileUp(jobs, minutes)));
    return pileUps;
  }

  private static List<Integer> jobsAt(int minute, List<Entry> entries) {
    List<Integer> jobs = new ArrayList<>();
    for (int i = 0; i < entries.size(); i++) {
      if (entries.get(i).minutes().get(minute)) {
        jobs.add(i);
      }
    }
    return jobs;
  }
}
