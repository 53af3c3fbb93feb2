import * as vscode from "vscode";
import type { Edits, Range, Refusal } from "./protocol";

export function toRange({ start, end }: Range): vscode.Range {
  return new vscode.Range(start.line, start.character, end.line, end.character);
}

/** Makes the server's edits as one step to undo, unless the text has moved on since. */
export async function applyEdits(
  document: vscode.TextDocument,
  { version, edits }: Edits,
): Promise<Refusal | undefined> {
  const edit = new vscode.WorkspaceEdit();
  for (const { range, newText } of edits) {
    edit.replace(document.uri, toRange(range), newText);
  }
  if (document.version !== version) {
    return { refusal: "The file changed at that very moment. Try again." };
  }
  const applied = await vscode.workspace.applyEdit(edit);
  return applied ? undefined : { refusal: "The editor could not change the file." };
}
