import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import * as path from "node:path";
import { describe, it } from "node:test";
import { HOST_FILES, mentionsSchedule } from "../src/hostFiles";

const SAMPLES = "../../protocol-tests/src/test/resources/generated/host-files.tsv";

describe("the guess that starts Java", () => {
  it("takes every file name and place that the server knows", () => {
    const rows = readFileSync(path.resolve(__dirname, SAMPLES), "utf8").trimEnd().split("\n");
    const missed = rows.filter((row) => {
      const [name = "", text = ""] = row.split("\t");
      return !HOST_FILES.some((glob) => path.matchesGlob(name, glob)) || !mentionsSchedule(text);
    });
    assert.deepEqual(missed, []);
  });

  it("sees places as people write them", () => {
    const missed = [
      "kind: CronJob",
      "    - cron: '0 4 * * *'",
      "crons = []",
      'resource "kubernetes_cron_job_v1" "a" {',
      'schedule_expression = "0 9 * * ? *"',
      "ScheduleExpression: !Ref When",
      "- schedule: rate(5 minutes)",
      "Schedule: 0 9 * * ? *",
      '"schedules": ["0 * * * *"]',
      '@Scheduled(cron = "0 0 9 * * *")',
      'registrar.addCronTask(task, "0 0 9 * * *")',
      'import { schedule } from "node-cron";',
      "pollSCM('H * * * *')",
      "OnCalendar=daily",
      "when: 0 9 * * 1",
      "# cronls: dialect=kubernetes",
    ].filter((text) => !mentionsSchedule(text));
    assert.deepEqual(missed, []);
  });

  it("passes over words that only look alike", () => {
    const taken = [
      "an acronym, a macron and a micron",
      "schedule:\n  interval: weekly",
      "scheduler.schedule(task, delay)",
      "const day = 24 * 60 * 60; /** a */",
      "format(1); accelerate(2); items.at(0)",
    ].filter(mentionsSchedule);
    assert.deepEqual(taken, []);
  });
});
