import * as vscode from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import { isCovered } from "./documents";

/** A place in a document, as the custom requests take it. */
export interface Target {
  textDocument: { uri: string };
  position: { line: number; character: number };
}

export function targetAt(document: vscode.TextDocument, position: vscode.Position): Target {
  const { line, character } = position;
  return { textDocument: { uri: document.uri.toString() }, position: { line, character } };
}

/** The language server, started when it is first needed. */
export class Server {
  private launched: Promise<LanguageClient | undefined> | undefined;
  private client: LanguageClient | undefined;
  private readonly log = vscode.window.createOutputChannel("cronls", { log: true });
  private readonly runningChanged = new vscode.EventEmitter<void>();

  readonly onDidChangeRunning = this.runningChanged.event;

  constructor(private readonly context: vscode.ExtensionContext) {
    context.subscriptions.push(this.log, this.runningChanged);
  }

  /** Whether a start was tried, with success or not. */
  get wanted(): boolean {
    return this.launched !== undefined;
  }

  get running(): boolean {
    return this.client?.isRunning() ?? false;
  }

  /** Whether the server is told about this document while it runs. */
  covers(document: vscode.TextDocument): boolean {
    return isCovered(document);
  }

  /** Starts the server unless it runs. False means that it could not, and the user was told why. */
  async start(): Promise<boolean> {
    return (await (this.launched ??= this.launch())) !== undefined;
  }

  /** Starts the server if need be. Rejects if it cannot run or answers with an error. */
  async request<Answer>(method: string, params: object): Promise<Answer> {
    const client = await (this.launched ??= this.launch());
    if (!client) {
      throw new Error("cronls is not running. Run “Cron: Restart Language Server” to see why.");
    }
    return client.sendRequest(method, params);
  }

  async restart(): Promise<void> {
    this.launched = this.stop().then(() => this.launch());
    await this.launched;
  }

  async stop(): Promise<void> {
    // A client that has crashed refuses to stop, and is gone all the same.
    await (await this.launched)?.dispose().catch(() => undefined);
  }

  private async launch(): Promise<LanguageClient | undefined> {
    // Loaded late: most windows never hold a schedule.
    const { createClient } = await import("./client");
    const client = (this.client = await createClient(this.context, this.log));
    client?.onDidChangeState(() => {
      this.runningChanged.fire();
    });
    // The client shows its own message when a start fails.
    return client?.start().then(
      () => client,
      () => undefined,
    );
  }
}
