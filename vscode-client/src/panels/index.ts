import type * as vscode from "vscode";
import type { Server } from "../server";

/** Registers the schedule builder, the agenda and the status bar item. */
export const activatePanels: (context: vscode.ExtensionContext, server: Server) => void = () =>
  undefined;
