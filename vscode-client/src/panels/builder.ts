import * as vscode from "vscode";
import type { Server } from "../server";
import { applyEdits } from "./edits";
import { Origin } from "./origin";
import { openPanel, type Panel, replace } from "./panel";
import type { BuilderCalls, Edits, Refusal, Sheet, Source } from "./protocol";

type Applied = (Edits & { source: Source; remarks: string[] }) | Refusal;

let current: Panel | undefined;

/** Opens the builder on the schedule at the cursor, or on an example where there is none. */
export function openBuilder(context: vscode.ExtensionContext, server: Server): void {
  const editor = vscode.window.activeTextEditor;
  const origin =
    editor && server.covers(editor.document)
      ? new Origin(editor.document, editor.selection.active)
      : undefined;
  if (!origin && current?.isOpen) {
    current.view.reveal();
    return;
  }
  current = openPanel<BuilderCalls>(context, server, {
    name: "builder",
    title: "Schedule Builder",
    column: replace(current),
    calls: callsOn(server, origin),
  });
  if (origin) {
    current.own(origin);
    current.follow(origin.uri);
  }
}

function callsOn(server: Server, origin: Origin | undefined): BuilderCalls {
  return {
    async build(params) {
      await server.start();
      const document = await origin?.open();
      const version = document?.version;
      const sheet = await server.request<Sheet>("cron/build", { ...params, ...origin?.params() });
      // Only a page with no expression of its own takes the one in the file.
      if (params.expression === undefined && sheet.source && document?.version === version) {
        origin?.settle(sheet.source);
      }
      return { sheet, action: origin?.action };
    },

    async apply(draft) {
      const document = await origin?.open();
      if (!origin || !document) {
        return { refusal: "The file that the schedule came from is gone." };
      }
      const place = origin.params();
      if (!("textDocument" in place)) {
        return { refusal: "The line is gone. Open the builder on another." };
      }
      const answer = await server.request<Applied>("cron/apply", { ...draft, ...place });
      if ("refusal" in answer) {
        return answer;
      }
      const refusal = await applyEdits(document, answer);
      if (!refusal) {
        const needsCommand = origin.isBlankLine;
        origin.settle(answer.source);
        if (needsCommand) {
          await origin.focus();
        }
      }
      return refusal ?? { remarks: answer.remarks };
    },

    async copy(text) {
      await vscode.env.clipboard.writeText(text);
    },
  };
}
