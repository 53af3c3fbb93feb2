import * as path from "node:path";
import * as vscode from "vscode";
import type { Server } from "../server";
import { toRange } from "./edits";
import { openPanel, type Panel, replace } from "./panel";
import type { AgendaCalls, Board } from "./protocol";

let current: Panel | undefined;

/** Shows the coming runs of the active file's jobs. */
export function showAgenda(context: vscode.ExtensionContext, server: Server): void {
  const editor = vscode.window.activeTextEditor;
  if (!editor || !server.covers(editor.document)) {
    if (current?.isOpen) {
      current.view.reveal();
    } else {
      void vscode.window.showInformationMessage("Open a file with schedules to see its agenda.");
    }
    return;
  }
  const { uri } = editor.document;
  const file = path.posix.basename(uri.path);
  const calls: AgendaCalls = {
    async agenda(params) {
      await server.start();
      await vscode.workspace.openTextDocument(uri);
      const textDocument = { uri: uri.toString() };
      return {
        board: await server.request<Board>("cron/agenda", { ...params, textDocument }),
        file,
      };
    },

    async reveal(range) {
      const shown = vscode.window.visibleTextEditors.find(
        ({ document }) => document.uri.toString() === uri.toString(),
      );
      const viewColumn = shown?.viewColumn ?? editor.viewColumn;
      await vscode.window.showTextDocument(uri, { viewColumn, selection: toRange(range) });
    },
  };
  current = openPanel(context, server, {
    name: "agenda",
    title: `Agenda: ${file}`,
    column: replace(current),
    calls,
  });
  current.follow(uri);
}
