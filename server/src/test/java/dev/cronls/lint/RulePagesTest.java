package dev.cronls.lint;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cronls.Sample;
import dev.cronls.lint.Page.Example;
import dev.cronls.text.Fix;
import dev.cronls.text.Severity;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class RulePagesTest {
  @TestFactory
  Stream<DynamicTest> eachExampleDoesWhatItsPageSays() {
    return Rules.all().stream()
        .flatMap(
            rule ->
                rule.page().examples().stream()
                    .map(
                        example ->
                            DynamicTest.dynamicTest(rule.code(), () -> check(rule, example))));
  }

  @Test
  void everyRuleHasAnExample() {
    assertThat(Rules.all())
        .filteredOn(rule -> rule.page().examples().isEmpty())
        .extracting(Rule::code)
        .as("only a limit is too large to show")
        .containsExactly("limit-exceeded");
  }

  private static void check(Rule rule, Example example) {
    assertThat(sample(rule, example, example.wrongPath(), example.wrong()).findings())
        .as("%s: %s", rule.code(), example.wrong())
        .anyMatch(finding -> finding.code().equals(rule.code()))
        .filteredOn(finding -> !Rules.mayHaveSafeFix(finding.code()))
        .allSatisfy(finding -> assertThat(finding.fixes()).noneMatch(Fix::safe));
    assertThat(sample(rule, example, example.rightPath(), example.right()).findings())
        .as("%s: %s", rule.code(), example.right())
        .noneMatch(finding -> finding.code().equals(rule.code()) || finding.severity().isFault());
  }

  private static Sample sample(Rule rule, Example example, String path, String text) {
    Sample sample = Sample.of(text).at(path).on(example.dialect());
    return rule.severity() == Severity.OFF ? sample.with(rule.code(), "hint") : sample;
  }
}
