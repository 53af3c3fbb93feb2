import * as vscode from "vscode";

export function settings(): vscode.WorkspaceConfiguration {
  return vscode.workspace.getConfiguration("cronls");
}

/** The settings editor has no way to unset text, so blank means unset. */
export function textSetting(key: string): string | undefined {
  const value = settings().get<string | null>(key)?.trim();
  return value === "" ? undefined : value;
}
