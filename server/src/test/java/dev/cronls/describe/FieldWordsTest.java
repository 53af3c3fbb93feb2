package dev.cronls.describe;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cronls.schedule.MonthDays;
import dev.cronls.schedule.ValueSet;
import dev.cronls.schedule.WeekDays;
import dev.cronls.schedule.Years;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FieldWordsTest {
  @Test
  void timeFields() {
    assertThat(FieldWords.seconds(ValueSet.of(0, 20, 40))).isEqualTo("0, 20 and 40");
    assertThat(FieldWords.minutes(ValueSet.range(0, 59))).isEqualTo("every minute");
    assertThat(FieldWords.minutes(ValueSet.of(1, 5, 6, 7))).isEqualTo(":01 and :05 through :07");
    assertThat(FieldWords.hours(ValueSet.range(9, 17), ClockStyle.H12))
        .isEqualTo("9:00 AM through 5:00 PM");
    assertThat(FieldWords.hours(ValueSet.EMPTY, ClockStyle.H24)).isEqualTo("none");
  }

  @Test
  void dateFields() {
    assertThat(FieldWords.monthDays(MonthDays.ALL)).isEqualTo("every day");
    assertThat(FieldWords.monthDays(MonthDays.of(ValueSet.of(1, 15))))
        .isEqualTo("the 1st and 15th");
    assertThat(FieldWords.months(ValueSet.range(1, 11))).isEqualTo("every month except December");
    assertThat(FieldWords.weekDays(WeekDays.of(ValueSet.of(0, 6))))
        .isEqualTo("Saturday and Sunday");
    Years leap = Years.of(IntStream.range(0, 10).map(n -> 2028 + 4 * n).toArray());
    assertThat(FieldWords.years(leap)).isEqualTo("every fourth year from 2028 through 2064");
  }
}
