import * as vscode from "vscode";
import type { Server } from "../server";
import { showAgenda } from "./agenda";
import { openBuilder } from "./builder";
import { pinDialectAndZone } from "./pin";
import { offerBuilder, showSetup } from "./setup";

/** Registers the schedule builder, the agenda and the status bar item. */
export function activatePanels(context: vscode.ExtensionContext, server: Server): void {
  context.subscriptions.push(
    vscode.commands.registerCommand("cronls.openBuilder", () => {
      openBuilder(context, server);
    }),
    vscode.commands.registerCommand("cronls.showAgenda", () => {
      showAgenda(context, server);
    }),
    vscode.commands.registerCommand("cronls.pinDialectAndZone", () => pinDialectAndZone(server)),
    offerBuilder(server),
    showSetup(server),
  );
}
