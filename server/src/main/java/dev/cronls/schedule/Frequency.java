package dev.cronls.schedule;

/** The fewest and the most runs that a recurrence has in a year, clock changes aside. */
public record Frequency(long fewestPerYear, long mostPerYear) {
  public static Frequency of(Recurrence recurrence) {
    long fewest = Long.MAX_VALUE;
    long most = 0;
    int[] months = recurrence.months().toArray();
    for (int year : recurrence.years().representatives()) {
      long days = 0;
      for (int month : months) {
        days += recurrence.datesIn(year, month).size();
      }
      fewest = Math.min(fewest, days * recurrence.runsPerDay());
      most = Math.max(most, days * recurrence.runsPerDay());
    }
    return new Frequency(Math.min(fewest, most), most);
  }
}
