import type { BuilderCalls, Change, Conversion, Draft, Named, Sheet } from "../protocol";
import { byId, displayTimeZone, element, fill, items, prose, rove, setText } from "./dom";
import { drawFaults, drawFields, type Editing, setValue } from "./fields";
import { host, keepDrawn, showFailure } from "./host";
import { weekRows } from "./week";

const VERDICTS = { valid: "✓ Valid", warning: "! Check", error: "✕ Error" };
const OUTCOMES = {
  exact: "✓ Same times",
  approximate: "≈ Approximate",
  impossible: "✕ Not possible",
};

const panel = host<BuilderCalls>();
const expression = byId("expression", HTMLTextAreaElement);
const dialect = byId("dialect", HTMLSelectElement);
const copyAs = byId("copy-as", HTMLSelectElement);
const applyButton = byId("apply", HTMLButtonElement);

/** The last whole expression that the user gave, and what they did since. The server replays it. */
let draft: Draft = { changes: [] };
let shown: Sheet | undefined;

const refresh = keepDrawn(
  () =>
    panel.build({
      ...draft,
      displayTimeZone: displayTimeZone(),
      copyAs: copyAs.value || "systemd",
    }),
  ({ sheet, action }) => {
    draw(sheet);
    applyButton.hidden = action === undefined;
    setText(applyButton, action ?? "");
    if (!shown) {
      draft = { expression: sheet.expression, dialect: sheet.dialect, changes: [] };
      copyAs.value = "systemd";
      expression.focus();
    }
    shown = sheet;
  },
);

const editing: Editing = {
  setExpression(text) {
    update({ expression: text, dialect: dialect.value, changes: [] });
  },
  setField(field, text) {
    change({ field, text });
  },
};

/** A change replaces the one before if it is of the same thing, so browsing dialects loses nothing. */
function change(next: Change): void {
  const subject = (one: Change | undefined) => one && ("field" in one ? one.field : "dialect");
  const repeats = subject(draft.changes.at(-1)) === subject(next);
  update({ ...draft, changes: [...draft.changes.slice(0, repeats ? -1 : undefined), next] });
}

function update(next: Draft): void {
  draft = next;
  report("applied", "", []);
  report("copied", "", []);
  void refresh();
}

function draw(sheet: Sheet): void {
  setValue(expression, sheet.expression);
  expression.rows = sheet.expression.split("\n").length;
  expression.ariaInvalid = String(sheet.verdict === "error");
  fill(dialect, sheet.dialects, options);
  fill(copyAs, sheet.dialects, options);
  setValue(dialect, sheet.dialect);
  byId("verdict").className = `badge ${sheet.verdict}`;
  setText(byId("verdict"), VERDICTS[sheet.verdict]);
  setText(byId("description"), sheet.description);
  const frequency = sheet.frequency ? `Runs ${sheet.frequency} · ` : "";
  setText(byId("basis"), `${frequency}${sheet.timeZone} (${sheet.timeZoneReason})`);
  drawFaults(byId("problems"), sheet.problems, editing);
  fill(byId("remarks"), sheet.remarks, items);
  drawFields(sheet.fields, editing);
  drawPresets(sheet);
  drawRuns(sheet);
  if (sheet.copy) {
    drawCopy(sheet.copy);
  }
}

function options(dialects: Named[]): HTMLElement[] {
  return dialects.map(({ id, name }) => element("option", { value: id }, name));
}

function drawPresets({ presets, expression: current }: Sheet): void {
  fill(byId("presets"), { presets, current }, () =>
    presets.map(({ name, expression: text }) => {
      const onclick = () => {
        editing.setExpression(text);
      };
      const ariaPressed = String(text === current);
      return element("button", { className: "chip", title: text, ariaPressed, onclick }, name);
    }),
  );
}

function drawRuns({ runs, whyNoRuns, notes, week, displayTimeZone: zone }: Sheet): void {
  setText(byId("display-zone"), zone);
  fill(byId("runs"), runs, () =>
    runs.map(({ date, time, relative, remark }) =>
      element(
        "tr",
        {},
        element("td", {}, date),
        element("td", { className: "time" }, time),
        element("td", { className: "dim" }, remark ? `${relative} (${remark})` : relative),
      ),
    ),
  );
  const reasons = runs.length > 0 ? [] : [whyNoRuns ?? "No runs to show."];
  fill(byId("notes"), [...reasons, ...notes], items);
  byId("week-section").hidden = !week;
  fill(byId("week"), week, () => (week ? weekRows(week) : []));
}

function drawCopy({ outcome, differences, snippet }: Conversion): void {
  byId("outcome").className = `badge ${outcome}`;
  setText(byId("outcome"), OUTCOMES[outcome]);
  setText(byId("snippet"), snippet?.trimEnd() ?? "");
  fill(byId("differences"), differences, items);
  byId("copy", HTMLButtonElement).disabled = !snippet;
}

function report(id: string, className: string, sentences: string[]): void {
  byId(id).className = className;
  byId(id).replaceChildren(...prose(sentences.join(" ")));
}

async function apply(): Promise<void> {
  const answer = await panel.apply(draft);
  if ("refusal" in answer) {
    report("applied", "refused", ["Not applied.", answer.refusal]);
  } else {
    report("applied", "done", ["Applied.", ...answer.remarks]);
  }
}

async function copy(): Promise<void> {
  // What is on the screen may be older than the last keystroke.
  await refresh();
  if (shown?.copy?.snippet) {
    await panel.copy(shown.copy.snippet);
    report("copied", "done", ["Copied."]);
  }
}

expression.addEventListener("input", () => {
  editing.setExpression(expression.value);
});
expression.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && !event.shiftKey) {
    event.preventDefault();
  }
});
addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && !applyButton.hidden) {
    applyButton.click();
  }
});
dialect.addEventListener("change", () => {
  change({ dialect: dialect.value });
});
for (const control of [copyAs, byId("zone")]) {
  control.addEventListener("change", () => {
    report("copied", "", []);
    void refresh();
  });
}
applyButton.addEventListener("click", () => void apply().catch(showFailure));
byId("copy").addEventListener("click", () => void copy().catch(showFailure));
rove(byId("presets"));
