import * as vscode from "vscode";
import { HOST_FILES, mentionsSchedule } from "./hostFiles";

// By language, for a buffer with no name or an unusual one.
const LANGUAGES = ["crontab", "yaml", "json", "jsonc"];

/** The documents that the server is told about, once it runs. */
export const SELECTOR = [
  ...HOST_FILES.map((pattern) => ({ scheme: "file", pattern })),
  ...LANGUAGES.flatMap((language) => ["file", "untitled"].map((scheme) => ({ scheme, language }))),
];

export function isCovered(document: vscode.TextDocument): boolean {
  return vscode.languages.match(SELECTOR, document) > 0;
}

/** Whether a document is worth starting Java for. */
export function mayHoldSchedule(document: vscode.TextDocument): boolean {
  return (
    isCovered(document) &&
    (document.languageId === "crontab" || mentionsSchedule(document.getText()))
  );
}
